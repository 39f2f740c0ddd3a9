/** Id, icon, English and Ukrainian name, name in save files, leader. Menus keep this order in every language. */
const TABLE = [
  ['america', '🗽', 'America', 'Америка', 'AMERICA', 'Washington'],
  ['arabia', '🐪', 'Arabia', 'Аравія', 'ARABIA', 'Harun al-Rashid'],
  ['assyria', '🐏', 'Assyria', 'Ассирія', 'ASSYRIA', 'Ashurbanipal'],
  ['austria', '🎻', 'Austria', 'Австрія', 'AUSTRIA', 'Maria Theresa'],
  ['aztecs', '🐆', 'Aztecs', 'Ацтеки', 'AZTEC', 'Montezuma'],
  ['babylon', '📜', 'Babylon', 'Вавилон', 'BABYLON', 'Nebuchadnezzar II'],
  ['brazil', '🦜', 'Brazil', 'Бразилія', 'BRAZIL', 'Pedro II'],
  ['byzantium', '⛪', 'Byzantium', 'Візантія', 'BYZANTIUM', 'Theodora'],
  ['carthage', '⚓', 'Carthage', 'Карфаген', 'CARTHAGE', 'Dido'],
  ['celts', '🍀', 'Celts', 'Кельти', 'CELTS', 'Boudicca'],
  ['china', '🐉', 'China', 'Китай', 'CHINA', 'Wu Zetian'],
  ['denmark', '🪓', 'Denmark', 'Данія', 'DENMARK', 'Harald Bluetooth'],
  ['egypt', '🐊', 'Egypt', 'Єгипет', 'EGYPT', 'Ramesses II'],
  ['england', '👑', 'England', 'Англія', 'ENGLAND', 'Elizabeth'],
  ['ethiopia', '🦁', 'Ethiopia', 'Ефіопія', 'ETHIOPIA', 'Haile Selassie'],
  ['france', '🥐', 'France', 'Франція', 'FRANCE', 'Napoleon'],
  ['germany', '🍺', 'Germany', 'Німеччина', 'GERMANY', 'Bismarck'],
  ['greece', '🏺', 'Greece', 'Греція', 'GREECE', 'Alexander'],
  ['huns', '🏹', 'Huns', 'Гуни', 'HUNS', 'Attila'],
  ['inca', '🦙', 'Inca', 'Інки', 'INCA', 'Pachacuti'],
  ['india', '🪷', 'India', 'Індія', 'INDIA', 'Gandhi'],
  ['indonesia', '🌋', 'Indonesia', 'Індонезія', 'INDONESIA', 'Gajah Mada'],
  ['iroquois', '🌲', 'Iroquois', 'Ірокези', 'IROQUOIS', 'Hiawatha'],
  ['japan', '🗾', 'Japan', 'Японія', 'JAPAN', 'Oda Nobunaga'],
  ['korea', '🐢', 'Korea', 'Корея', 'KOREA', 'Sejong'],
  ['maya', '🌽', 'Maya', 'Мая', 'MAYA', 'Pacal'],
  ['mongolia', '🐎', 'Mongolia', 'Монголія', 'MONGOL', 'Genghis Khan'],
  ['morocco', '🌴', 'Morocco', 'Марокко', 'MOROCCO', 'Ahmad al-Mansur'],
  ['netherlands', '🌷', 'Netherlands', 'Нідерланди', 'NETHERLANDS', 'William'],
  ['ottomans', '🕌', 'Ottomans', 'Османи', 'OTTOMAN', 'Suleiman'],
  ['persia', '🦚', 'Persia', 'Персія', 'PERSIA', 'Darius I'],
  ['poland', '🦅', 'Poland', 'Польща', 'POLAND', 'Casimir III'],
  ['polynesia', '🗿', 'Polynesia', 'Полінезія', 'POLYNESIA', 'Kamehameha'],
  ['portugal', '⛵', 'Portugal', 'Португалія', 'PORTUGAL', 'Maria I'],
  ['rome', '🐺', 'Rome', 'Рим', 'ROME', 'Augustus Caesar'],
  ['russia', '🐻', 'Russia', 'Росія', 'RUSSIA', 'Catherine'],
  ['shoshone', '🦬', 'Shoshone', 'Шошони', 'SHOSHONE', 'Pocatello'],
  ['siam', '🐘', 'Siam', 'Сіам', 'SIAM', 'Ramkhamhaeng'],
  ['songhai', '🛶', 'Songhai', 'Сонгай', 'SONGHAI', 'Askia'],
  ['spain', '🐂', 'Spain', 'Іспанія', 'SPAIN', 'Isabella'],
  ['sweden', '🦌', 'Sweden', 'Швеція', 'SWEDEN', 'Gustavus Adolphus'],
  ['venice', '🎭', 'Venice', 'Венеція', 'VENICE', 'Enrico Dandolo'],
  ['zulus', '🦓', 'Zulus', 'Зулуси', 'ZULU', 'Shaka'],
] as const;

export type NationId = (typeof TABLE)[number][0];

export interface Nation {
  id: NationId;
  icon: string;
  en: string;
  uk: string;
  /** As a save file names it: `CIVILIZATION_AZTEC`. */
  key: string;
  leader: string;
}

export const NATIONS: readonly Nation[] = TABLE.map(([id, icon, en, uk, key, leader]) => ({
  id,
  icon,
  en,
  uk,
  key: `CIVILIZATION_${key}`,
  leader,
}));

export const NATION_IDS: readonly NationId[] = NATIONS.map(({ id }) => id);

const NATIONS_PER_PAGE = 15;

const BY_ID = new Map<string, Nation>(NATIONS.map((each) => [each.id, each]));

export function isNationId(text: string): text is NationId {
  return BY_ID.has(text);
}

export function nation(id: NationId): Nation {
  return BY_ID.get(id) as Nation;
}

export function nationOfKey(key: string): NationId | undefined {
  return NATIONS.find((each) => each.key === key)?.id;
}

export function pageCount(nations: readonly NationId[]): number {
  return Math.ceil(nations.length / NATIONS_PER_PAGE);
}

/** Pages count from 1. */
export function nearestPage(nations: readonly NationId[], page: number): number {
  return Math.min(Math.max(Math.trunc(page) || 1, 1), pageCount(nations));
}

export function nationsOnPage(nations: readonly NationId[], page: number): NationId[] {
  return nations.slice((page - 1) * NATIONS_PER_PAGE, page * NATIONS_PER_PAGE);
}
