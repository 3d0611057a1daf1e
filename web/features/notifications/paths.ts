export const LIST_PATH = '/notifications';
export const SETTINGS_PATH = '/notifications/settings';
