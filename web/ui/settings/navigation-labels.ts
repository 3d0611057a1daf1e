import { t } from '../../language/t';

/** The menu shows its items in this order. */
export const MENU_LABELS = {
  today: { group: 'daily', text: t('Today', { context: 'menu' }) },
  calendar: { group: 'daily', text: t('Calendar', { context: 'menu' }) },
  homework: { group: 'daily', text: t('Homework', { context: 'menu' }) },
  chat: { group: 'daily', text: t('Chat', { context: 'menu' }) },
  absences: { group: 'daily', text: t('Absences', { context: 'menu' }) },
  reviewQueue: { group: 'teaching', text: t('Review queue', { context: 'menu' }) },
  summaries: { group: 'teaching', text: t('Summaries', { context: 'menu' }) },
  handIns: { group: 'teaching', text: t('Hand-ins', { context: 'menu' }) },
  batches: { group: 'teaching', text: t('Batches', { context: 'menu' }) },
  findTime: { group: 'teaching', text: t('Find a time', { context: 'menu' }) },
  subjects: { group: 'teaching', text: t('Subjects', { context: 'menu' }) },
  cover: { group: 'teaching', text: t('Cancellations and cover', { context: 'menu' }) },
  myHours: { group: 'teaching', text: t('My hours', { context: 'menu' }) },
  leave: { group: 'teaching', text: t('Leave', { context: 'menu' }) },
  reports: { group: 'teaching', text: t('Reports', { context: 'menu' }) },
  money: { group: 'school', text: t('Money', { context: 'menu' }) },
  people: { group: 'school', text: t('People', { context: 'menu' }) },
  import: { group: 'school', text: t('Import', { context: 'menu' }) },
  chatReview: { group: 'school', text: t('Chat review', { context: 'menu' }) },
  auditLog: { group: 'school', text: t('Audit log', { context: 'menu' }) },
  schoolSettings: { group: 'school', text: t('School settings', { context: 'menu' }) },
  webhooks: { group: 'school', text: t('Webhooks', { context: 'menu' }) },
  invoices: { group: 'account', text: t('Invoices', { context: 'menu' }) },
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
  teaching: t('Classes', { context: 'menu' }),
  school: t('School', { context: 'menu' }),
  account: t('Account', { context: 'menu' }),
} as const satisfies Record<string, string | undefined>;

export const SHELL_LABELS = {
  menu: t('Menu', { context: 'menu' }),
  signOut: t('Sign out', { context: 'menu' }),
} as const satisfies Record<string, string>;
