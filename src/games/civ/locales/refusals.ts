import type { Refusal } from '../../../../machines/civ/protocol.ts';
import {
  MAX_GATHERINGS,
  MAX_GATHERINGS_EACH,
  MAX_PINGS_A_DAY,
  MAX_PROPOSALS_EACH,
  MAX_READY_MINUTES,
  MAX_REASON_LENGTH,
  MAX_SEASON_NAME_LENGTH,
  MAX_SEASONS,
  MAX_STANDING_BANS,
  MAX_SUSPENSION_DAYS,
} from '../../../../machines/civ/rules/limits.ts';
import { MAX_TURNS } from '../../../../machines/civ/rules/result.ts';
import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';

const words = defineCatalogue({
  en: {
    noAccess: 'You do not have access to this action.',
    notSetUp: 'The league is not set up on this server yet. An administrator can do that with /setup.',
    badTimeZone: 'There is no such time zone. Choose one from the list, such as Europe/Kyiv.',
    badLink: 'A link has to be a web address that begins with https:// or http://.',
    badReadyTime: `Readiness can last from 1 to ${MAX_READY_MINUTES} minutes.`,
    tooManyStandingBans: `A server can have ${MAX_STANDING_BANS} standing bans at most. Lift one first.`,
    standingBan: 'This server bans that nation in every game already.',
    roleNotEarnable:
      'Anyone may earn this role, so choose one that has no powers over the server and no other use.',
    roleIsEarned: 'Players earn that role by their rating. Choose another one.',
    optionOff: 'This server has not turned that on. An administrator can do so with /options.',
    hostOnly:
      'You do not have access to this action. Only the gathering’s host and moderators can kick and discard.',
    kickedOut: 'You were kicked from this gathering, and cannot join it again.',
    voteUnderWay: 'This game is deciding on another proposal. That has to end first.',
    voteOver: 'That vote is over.',
    notInvited: 'Only the invited substitute can answer this.',
    substituteSuspended: 'That member is suspended, and cannot be a substitute.',
    noDraft: 'This game has no draft to deal again.',
    notPlayable: 'New games of this kind can no longer be created.',
    tooManyOwnGatherings: `You already have ${MAX_GATHERINGS_EACH} gatherings open. Start, leave or discard one first.`,
    tooManyGatherings: `This server already has ${MAX_GATHERINGS} gatherings open. Join one of them.`,
    tooManyMenus: 'You have too many menus open. Try again in a few minutes.',
    tooManySeasons: `A league can have ${MAX_SEASONS} seasons at most.`,
    unknownSeason: 'There is no such season.',
    noImport: 'There is no import to take back.',
    gameGone: 'This game has ended or was deleted. Create a new game.',
    notStarted: 'This game has not started yet.',
    alreadyStarted: 'This game has already started. Look for its thread in the history channel.',
    alreadyEnded: 'This game has ended or was deleted. Create a new game.',
    notFinished: 'Only a finished game can be corrected.',
    lobbyFull: 'This gathering is full.',
    notSeated: 'Only the players of this game can do that.',
    notAPlayer: 'That member is not playing in this game.',
    tooFewPlayers: 'There are not enough players to start.',
    notAllReady: 'Not everyone is ready yet.',
    notifyNotSetUp: 'This server has no role to notify. An administrator can choose one with /setup.',
    notifyCooldown: 'Players were called only just now. You can call them again {time}.',
    badLobbyLink:
      'That is not a link to a Civilization V lobby. It should begin with steam://joinlobby/8930/.',
    lobbyWindowClosed: 'A lobby can be looked up only within 48 hours of the start.',
    unknownNation: 'There is no such nation.',
    bannedByOther: 'This nation was banned by {player}.',
    banLimit: 'You cannot ban more than {limit} nations.',
    nationBanned: 'That nation is banned in this game.',
    nationNotOffered: 'The draft did not deal that nation to this player.',
    nationTaken: 'Another player already has that nation.',
    swapOnlyInFfa: 'Slots can be swapped only in FFA.',
    swapWithSelf: 'Choose another player to swap with.',
    unknownSaveSeat: 'The latest save has no such seat.',
    unknownSave: 'This game has no such save.',
    notYourSave: 'Only whoever attached a save, or a moderator, can remove it.',
    saveAlreadyKept: 'This game already has that save.',
    alreadyProposed: 'That has already been proposed, and waits for a moderator.',
    tooManyVotes: `You have opened ${MAX_PINGS_A_DAY} votes in this game within a day. You can open another {time}. Until then another player can, or a moderator can decide.`,
    tooManyRematches: `You have called ${MAX_PINGS_A_DAY} rematches within a day. You can call another {time}. Until then, open a gathering from the panel.`,
    tooManyProposals: `You already have ${MAX_PROPOSALS_EACH} proposals for this game. Wait for a moderator to decide on them.`,
    proposalSettled: 'That proposal has already been settled.',
    proposalOutdated:
      'The game’s latest save or its players have changed since that was proposed. Decline it.',
    notEnded: 'Only a finished or cancelled game can be reopened.',
    badPlayerCount: 'A Duel has 2 players, and an FFA game from 3 to 6.',
    playerTwice: 'One player is named twice.',
    botCannotPlay: 'That is a bot, and a bot cannot have a slot in a game.',
    badDate: 'Give a time that has already passed, as 2026-03-14 18:00 or 14.03.2026 18:00.',
    nationsMissing: 'Every player must pick a nation before the game can be finished!',
    winnerNotAPlayer: 'The winner has to be one of the players of this game.',
    badVictory: 'There is no such type of victory.',
    badTurns: `The number of turns has to be from 1 to ${MAX_TURNS}.`,
    badReason: `Give a reason, in ${MAX_REASON_LENGTH} characters at most.`,
    nothingToAmend: 'That would change nothing in the result.',
    alreadyVoid: 'This game is already void.',
    notVoid: 'This game is not void.',
    alreadyPlaying: 'That member already has a slot in this game.',
    noThread: 'This game was imported, so it has no thread.',
    badSteamId: 'That is not a Steam ID. One has 17 digits and begins with 7656.',
    badDays: `A suspension can last from 1 to ${MAX_SUSPENSION_DAYS} days.`,
    notSuspended: 'That member is not suspended.',
    unknownPlayer: 'The league has no such player.',
    mergeWithSelf: 'That is the same player twice.',
    playedTogether: 'Both of them played in game {number}, so they cannot be one player.',
    awaitsErasure: 'That player has asked to be erased, so their games cannot be given to anyone.',
    noErasure: 'No erasure of yours is waiting.',
    badSeasonName: `A season’s name can have at most ${MAX_SEASON_NAME_LENGTH} characters.`,
    seasonNameTaken: 'Another season already has that name.',
    seasonChanged: 'The season has changed since you were asked, so nothing more was done.',
    firstSeason: 'This is the first season, so there is none to return to.',
    suspended: 'You are suspended from gatherings until {date}.',
    because: 'Reason: {reason}',
  },
  uk: {
    noAccess: 'У вас немає доступу до цієї дії.',
    notSetUp:
      'Лігу на цьому сервері ще не налаштовано. Адміністратор може зробити це командою /налаштування.',
    badTimeZone: 'Такого часового поясу немає. Оберіть пояс зі списку, наприклад Europe/Kyiv.',
    badLink: 'Посилання має бути вебадресою, що починається з https:// або http://.',
    badReadyTime: `Готовність може тривати від 1 до ${MAX_READY_MINUTES} хвилин.`,
    tooManyStandingBans: `Постійних банів може бути щонайбільше ${MAX_STANDING_BANS}. Спершу зніміть один із них.`,
    standingBan: 'Цю націю на сервері вже забанено в усіх іграх.',
    roleNotEarnable:
      'Цю роль може здобути будь-хто, тож оберіть таку, що не дає влади на сервері й не має іншого призначення.',
    roleIsEarned: 'Цю роль гравці здобувають за рейтинг. Оберіть іншу.',
    optionOff: 'На цьому сервері це не ввімкнено. Адміністратор може ввімкнути це командою /опції.',
    hostOnly:
      'У вас немає доступу до цієї дії. Виганяти й скасовувати збір можуть лише його хост і модератори.',
    kickedOut: 'Вас вигнали з цього збору, і повернутися до нього не можна.',
    voteUnderWay: 'У цій грі вже розглядають іншу пропозицію. Дочекайтеся рішення.',
    voteOver: 'Це голосування вже завершилося.',
    notInvited: 'Відповісти може лише той, кого запросили на заміну.',
    substituteSuspended: 'Цього учасника відсторонено, тож вийти на заміну він не може.',
    noDraft: 'Ця гра без драфту, тож роздавати знову нічого.',
    notPlayable: 'Нову гру такого виду створити не можна.',
    tooManyOwnGatherings: `У вас уже відкрито ${MAX_GATHERINGS_EACH} збори. Спершу стартуйте, залиште або скасуйте один із них.`,
    tooManyGatherings: `На сервері вже відкрито ${MAX_GATHERINGS} зборів. Приєднайтеся до одного з них.`,
    tooManyMenus: 'У вас відкрито забагато меню. Спробуйте за кілька хвилин.',
    tooManySeasons: `У лізі може бути щонайбільше ${MAX_SEASONS} сезонів.`,
    unknownSeason: 'Такого сезону немає.',
    noImport: 'Немає імпорту, який можна скасувати.',
    gameGone: 'Ця гра завершилась або була видалена. Створіть нову гру.',
    notStarted: 'Ця гра ще не стартувала.',
    alreadyStarted: 'Ця гра вже стартувала. Шукайте її тред у каналі історії ігор.',
    alreadyEnded: 'Ця гра завершилась або була видалена. Створіть нову гру.',
    notFinished: 'Виправити можна лише завершену гру.',
    lobbyFull: 'У цьому зборі вже немає вільних слотів.',
    notSeated: 'Це можуть зробити лише гравці цієї гри.',
    notAPlayer: 'Цей учасник не грає в цій грі.',
    tooFewPlayers: 'Для старту замало гравців.',
    notAllReady: 'Ще не всі гравці готові.',
    notifyNotSetUp:
      'На сервері немає ролі для сповіщень. Адміністратор може обрати її командою /налаштування.',
    notifyCooldown: 'Гравців щойно кликали. Повторити можна {time}.',
    badLobbyLink: 'Це не посилання на лобі Civilization V. Воно має починатися зі steam://joinlobby/8930/.',
    lobbyWindowClosed: 'Шукати лобі можна лише 48 годин після старту.',
    unknownNation: 'Такої нації немає.',
    bannedByOther: 'Нація заблокована гравцем {player}.',
    banLimit: 'Ви не можете заблокувати більше {limit} націй',
    nationBanned: 'Цю націю в цій грі забанено.',
    nationNotOffered: 'Драфт не дав цієї нації цьому гравцеві.',
    nationTaken: 'Цю націю вже має інший гравець.',
    swapOnlyInFfa: 'Обмінюватися слотами можна лише у FFA.',
    swapWithSelf: 'Оберіть для обміну іншого гравця.',
    unknownSaveSeat: 'В останньому сейві такого місця немає.',
    unknownSave: 'У цієї гри немає такого сейву.',
    notYourSave: 'Видалити сейв може лише той, хто його прикріпив, або модератор.',
    saveAlreadyKept: 'Цей сейв у грі вже є.',
    alreadyProposed: 'Це вже запропоновано; рішення за модератором.',
    tooManyVotes: `За добу ви вже відкрили ${MAX_PINGS_A_DAY} голосувань у цій грі. Наступне можна відкрити {time}. Доти це може зробити інший гравець, або ж рішення ухвалить модератор.`,
    tooManyRematches: `За добу ви вже ${MAX_PINGS_A_DAY} разів кликали на реванш. Повторити можна {time}. Доти створіть збір із панелі.`,
    tooManyProposals: `У вас уже ${MAX_PROPOSALS_EACH} пропозицій до цієї гри. Дочекайтеся рішення модератора.`,
    proposalSettled: 'Цю пропозицію вже розглянуто.',
    proposalOutdated: 'Після цієї пропозиції змінився останній сейв або склад гри. Відхиліть її.',
    notEnded: 'Поновити можна лише завершену або перервану гру.',
    badPlayerCount: 'У Duel грають 2 гравці, у FFA — від 3 до 6.',
    playerTwice: 'Одного гравця вказано двічі.',
    botCannotPlay: 'Це бот, а бот не може мати слота в грі.',
    badDate: 'Вкажіть час, який уже минув, наприклад 2026-03-14 18:00 або 14.03.2026 18:00.',
    nationsMissing: 'Всі гравці мають вибрати нації перед завершенням гри!',
    winnerNotAPlayer: 'Переможцем має бути один із гравців цієї гри.',
    badVictory: 'Такого типу перемоги немає.',
    badTurns: `Кількість ходів має бути від 1 до ${MAX_TURNS}.`,
    badReason: `Вкажіть причину, щонайбільше ${MAX_REASON_LENGTH} символів.`,
    nothingToAmend: 'Це нічого не змінює в результаті.',
    alreadyVoid: 'Цю гру вже анульовано.',
    notVoid: 'Цю гру не анульовано.',
    alreadyPlaying: 'Цей учасник уже має слот у цій грі.',
    noThread: 'Цю гру імпортовано, тому треду в неї немає.',
    badSteamId: 'Це не Steam ID. У ньому 17 цифр, і починається він із 7656.',
    badDays: `Відсторонення може тривати від 1 до ${MAX_SUSPENSION_DAYS} днів.`,
    notSuspended: 'Цього учасника не відсторонено.',
    unknownPlayer: 'У лізі немає такого гравця.',
    mergeWithSelf: 'Ви двічі вказали того самого гравця.',
    playedTogether: 'Обоє грали в грі №{number}, тож це не може бути один гравець.',
    awaitsErasure: 'Цей гравець попросив стерти свої дані, тому передати його ігри не можна.',
    noErasure: 'Ваші дані не чекають на стирання.',
    badSeasonName: `Назва сезону може містити щонайбільше ${MAX_SEASON_NAME_LENGTH} символів.`,
    seasonNameTaken: 'Таку назву вже має інший сезон.',
    seasonChanged: 'Після цього запитання сезон уже змінився, тому більше нічого не зроблено.',
    firstSeason: 'Це перший сезон, тож повертатися нікуди.',
    suspended: 'Вас відсторонено від зборів до {date}.',
    because: 'Причина: {reason}',
  },
});

/** How the medium writes a person and a moment: Discord has markup for both. */
export interface Markup {
  person?: (id: string) => string;
  time?: (atMs: number) => string;
  date?: (atMs: number) => string;
  /** For what someone typed. */
  text?: (text: string) => string;
}

export function refusalText(locale: Locale, refusal: Refusal, markup: Markup = {}): string {
  const {
    person = String,
    time = (atMs) => new Date(atMs).toUTCString(),
    date = time,
    text = String,
  } = markup;
  const say = words[locale];
  switch (refusal.reason) {
    case 'bannedByOther':
      return say(refusal.reason, { player: person(refusal.playerId) });
    case 'suspended': {
      const { untilMs, reason } = refusal.suspension;
      const term = say('suspended', { date: date(untilMs) });
      return reason === null ? term : `${term} ${say('because', { reason: text(reason) })}`;
    }
    case 'playedTogether':
      return say(refusal.reason, refusal);
    case 'banLimit':
      return say(refusal.reason, refusal);
    case 'notifyCooldown':
    case 'tooManyVotes':
    case 'tooManyRematches':
      return say(refusal.reason, { time: time(refusal.untilMs) });
    default:
      return say(refusal.reason);
  }
}
