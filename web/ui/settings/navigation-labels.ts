export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español' } as const;
export type Language = keyof typeof LANGUAGES;

export type Translations = Record<Language, string>;

/** Only navigation is translated, so a table does what a library would. The menu shows its items in this order. */
export const MENU_LABELS = {
  today: { group: 'daily', en: 'Today', de: 'Heute', es: 'Hoy' },
  calendar: { group: 'daily', en: 'Calendar', de: 'Kalender', es: 'Calendario' },
  homework: { group: 'daily', en: 'Homework', de: 'Hausaufgaben', es: 'Deberes' },
  chat: { group: 'daily', en: 'Chat', de: 'Chat', es: 'Chat' },
  absences: { group: 'daily', en: 'Absences', de: 'Abwesenheiten', es: 'Ausencias' },
  reviewQueue: { group: 'teaching', en: 'Review queue', de: 'Zur Prüfung', es: 'Por revisar' },
  summaries: { group: 'teaching', en: 'Summaries', de: 'Stundenberichte', es: 'Resúmenes' },
  handIns: { group: 'teaching', en: 'Hand-ins', de: 'Abgaben', es: 'Entregas' },
  batches: { group: 'teaching', en: 'Batches', de: 'Lerngruppen', es: 'Grupos' },
  findTime: { group: 'teaching', en: 'Find a time', de: 'Termin finden', es: 'Buscar horario' },
  subjects: { group: 'teaching', en: 'Subjects', de: 'Fächer', es: 'Asignaturas' },
  cover: {
    group: 'teaching',
    en: 'Cancellations and cover',
    de: 'Ausfall und Vertretung',
    es: 'Cancelaciones y suplencias',
  },
  myHours: { group: 'teaching', en: 'My hours', de: 'Meine Zeiten', es: 'Mi horario' },
  leave: { group: 'teaching', en: 'Leave', de: 'Urlaub', es: 'Permisos' },
  reports: { group: 'teaching', en: 'Reports', de: 'Auswertungen', es: 'Informes' },
  money: { group: 'school', en: 'Money', de: 'Finanzen', es: 'Finanzas' },
  people: { group: 'school', en: 'People', de: 'Personen', es: 'Personas' },
  import: { group: 'school', en: 'Import', de: 'Import', es: 'Importar' },
  chatReview: { group: 'school', en: 'Chat review', de: 'Chat-Prüfung', es: 'Revisión del chat' },
  auditLog: { group: 'school', en: 'Audit log', de: 'Protokoll', es: 'Registro de auditoría' },
  schoolSettings: {
    group: 'school',
    en: 'School settings',
    de: 'Schuleinstellungen',
    es: 'Ajustes del centro',
  },
  invoices: { group: 'account', en: 'Invoices', de: 'Rechnungen', es: 'Facturas' },
  pay: { group: 'account', en: 'Your pay', de: 'Vergütung', es: 'Tu remuneración' },
  profile: { group: 'account', en: 'Profile', de: 'Profil', es: 'Perfil' },
  notifications: { group: 'account', en: 'Notifications', de: 'Mitteilungen', es: 'Notificaciones' },
  apiTokens: { group: 'account', en: 'API tokens', de: 'API-Token', es: 'Tokens de API' },
  apiExplorer: { group: 'account', en: 'API explorer', de: 'API-Explorer', es: 'Explorador de API' },
} as const satisfies Record<string, Translations & { group: keyof typeof GROUP_LABELS }>;

export type MenuLabel = keyof typeof MENU_LABELS;

/** For the labels that are too long for a phone's tab. */
export const TAB_LABELS: Partial<Record<MenuLabel, Translations>> = {
  homework: { en: 'Homework', de: 'Aufgaben', es: 'Deberes' },
  reviewQueue: { en: 'Queue', de: 'Prüfung', es: 'Revisar' },
  summaries: { en: 'Summaries', de: 'Berichte', es: 'Resúmenes' },
  reports: { en: 'Reports', de: 'Zahlen', es: 'Informes' },
};

export const GROUP_LABELS = {
  daily: undefined,
  teaching: { en: 'Classes', de: 'Unterricht', es: 'Clases' },
  school: { en: 'School', de: 'Schule', es: 'Centro' },
  account: { en: 'Account', de: 'Konto', es: 'Cuenta' },
} as const satisfies Record<string, Translations | undefined>;

export const SHELL_LABELS = {
  menu: { en: 'Menu', de: 'Menü', es: 'Menú' },
  signOut: { en: 'Sign out', de: 'Abmelden', es: 'Cerrar sesión' },
} as const satisfies Record<string, Translations>;
