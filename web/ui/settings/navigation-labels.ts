import { t } from '../../language/t';

/** The menu shows a group's items in this order, and a phone's tabs are the first of all. */
export const MENU_LABELS = {
  today: { group: 'daily', text: t('Today', { context: 'menu' }) },
  calendar: { group: 'daily', text: t('Calendar', { context: 'menu' }) },
  homework: { group: 'daily', text: t('Homework', { context: 'menu' }) },
  chat: { group: 'daily', text: t('Chat', { context: 'menu' }) },
  absences: { group: 'daily', text: t('Absences', { context: 'menu' }) },
  invoices: { group: 'daily', text: t('Invoices', { context: 'menu' }) },
  reviewQueue: { group: 'teaching', text: t('Review queue', { context: 'menu' }) },
  summaries: { group: 'teaching', text: t('Summaries', { context: 'menu' }) },
  handIns: { group: 'teaching', text: t('Hand-ins', { context: 'menu' }) },
  subjects: { group: 'teaching', text: t('Subjects', { context: 'menu' }) },
  batches: { group: 'planning', text: t('Batches', { context: 'menu' }) },
  findTime: { group: 'planning', text: t('Find a time', { context: 'menu' }) },
  cover: { group: 'planning', text: t('Cancellations and cover', { context: 'menu' }) },
  myHours: { group: 'planning', text: t('My hours', { context: 'menu' }) },
  leave: { group: 'planning', text: t('Leave', { context: 'menu' }) },
  people: { group: 'office', text: t('People', { context: 'menu' }) },
  money: { group: 'office', text: t('Money', { context: 'menu' }) },
  reports: { group: 'daily', text: t('Reports', { context: 'menu' }) },
  import: { group: 'setup', text: t('Import', { context: 'menu' }) },
  chatReview: { group: 'setup', text: t('Chat review', { context: 'menu' }) },
  auditLog: { group: 'setup', text: t('Audit log', { context: 'menu' }) },
  schoolSettings: { group: 'setup', text: t('School settings', { context: 'menu' }) },
  webhooks: { group: 'setup', text: t('Webhooks', { context: 'menu' }) },
  pay: { group: 'account', text: t('Your pay', { context: 'menu' }) },
  profile: { group: 'account', text: t('Profile', { context: 'menu' }) },
  notifications: { group: 'account', text: t('Notifications', { context: 'menu' }) },
  apiTokens: { group: 'account', text: t('API tokens', { context: 'menu' }) },
  apiExplorer: { group: 'account', text: t('API explorer', { context: 'menu' }) },
} as const satisfies Record<string, { text: string; group: keyof typeof GROUP_LABELS }>;

export type MenuLabel = keyof typeof MENU_LABELS;

/** For the labels that are too long for a phone's tab. */
export const TAB_LABELS: Partial<Record<MenuLabel, string>> = {
  homework: t('Homework', { context: 'phone tab' }),
  reviewQueue: t('Queue', { context: 'phone tab' }),
  summaries: t('Summaries', { context: 'phone tab' }),
  reports: t('Reports', { context: 'phone tab' }),
};

export const GROUP_LABELS = {
  daily: undefined,
  teaching: t('Teaching', { context: 'menu' }),
  planning: t('Planning', { context: 'menu' }),
  office: t('Office', { context: 'menu' }),
  setup: t('Administration', { context: 'menu' }),
  account: t('Account', { context: 'menu' }),
} as const satisfies Record<string, string | undefined>;

export const SHELL_LABELS = {
  menu: t('Menu', { context: 'menu' }),
  signOut: t('Sign out', { context: 'menu' }),
} as const satisfies Record<string, string>;
