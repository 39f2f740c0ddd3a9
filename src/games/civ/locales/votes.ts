import { seatOf } from '../../../../machines/civ/game/queries.ts';
import type { Motion } from '../../../../machines/civ/game/tally.ts';
import type { GameContext } from '../../../../machines/civ/game/types.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';
import { gameWords } from './game.ts';
import { victoryLabel } from './names.ts';

/** Votes, substitutes and redrafts, in the thread and on the site. The Ukrainian avoids gendered forms. */
export const voteWords = defineCatalogue({
  en: {
    vote: 'Vote',
    offer: 'A seat is on offer',
    result: '{by} proposes a result: {winner} wins · {victory} · {turns}.',
    cancellation: '{by} proposes to cancel the game.',
    substitution: '{by} proposes that {substitute} take over from {leaver}.',
    invitation: '{by} invites {substitute} to take over from {leaver}.',
    resultRule:
      'It counts once {needed} players agree, or if nobody objects in time. An objection calls the moderators.',
    cancellationRule: 'It takes {needed} players, and lapses if they do not agree in time.',
    substitutionRule: 'It takes {needed} players, and the leaver’s consent or their silence until the end.',
    invitationRule:
      'If the seat loses, the leaver pays and the substitute’s rating stays. If it wins, the substitute gains.',
    tally: 'Agreed: {agreed}/{players}',
    ends: 'Ends',
    agreed: 'Agrees',
    objected: 'Objects',
    silent: 'Has not voted',
    agree: 'Agree',
    object: 'Object',
    accept: 'Accept',
    decline: 'Decline',
    withdraw: 'Withdraw the proposal',

    passed: 'The vote has passed, with {agreed} of {players} in favour.',
    approved: '{by} has approved the proposal as a moderator.',
    unopposed: 'Nobody objected in 24 hours, so the result counts.',
    disputed: '{by} objects to the result, so the game is still in play. A moderator is needed.',
    rejected: '{by} says no, so the proposal is off. The game goes on.',
    withdrawn: '{by} has withdrawn the proposal. The game goes on.',
    overtaken: '{by} proposes a result, which goes before a player’s repeated proposal.',
    lapsed: 'The proposal has lapsed after 24 hours. The game goes on.',

    opened: 'Your proposal is put to a vote in the game’s thread.',
    confirmVote: 'Propose to cancel this game? Two thirds of its players have to agree.',
    invited: 'The seat is offered to {substitute}, who has 24 hours to accept it.',
    replaced: '{by} takes over from {leaver}.',
    substituteFor: 'Substitute for {leaver}',
    notAMember: 'A substitute has to be a member of this server.',
    wantsRedraft: 'Asks for a redraft',
    redraftRequested: '{by} asks for a redraft. It is dealt once every player has used `/game redraft`.',
    redraftNoted: 'Your request is noted. The nations are dealt again once every player has asked.',
    redrafted: 'Everyone has asked, so the nations are dealt again. Pick anew.',
    redraft: 'Redraft',
    redraftHelp: 'The nations are dealt again once every player has asked.',
    askForRedraft: 'Ask for a redraft',
    replace: 'Bring in a substitute',
    leaver: 'Who leaves',
    substitute: 'Who takes over: a name or a Discord id',
    proposeSubstitute: 'Propose the substitute',
    rematchWanted: '{by} calls for a rematch of game {number}.',
  },
  uk: {
    vote: 'Голосування',
    offer: 'Запрошення на заміну',
    result: '{by} пропонує результат: перемагає {winner} · {victory} · {turns}.',
    cancellation: '{by} пропонує перервати гру.',
    substitution: '{by} пропонує заміну: {substitute} замість гравця {leaver}.',
    invitation: '{by} запрошує на заміну: {substitute} замість гравця {leaver}.',
    resultRule:
      'Результат буде зараховано за {needed, plural, few {# голоси} other {# голосів}} або якщо до кінця ніхто не заперечить. Заперечення кличе модераторів.',
    cancellationRule:
      'Потрібно {needed, plural, few {# голоси} other {# голосів}}, інакше пропозиція втратить чинність.',
    substitutionRule:
      'Потрібно {needed, plural, few {# голоси} other {# голосів}} і згода того, кого замінюють, або його мовчання до кінця.',
    invitationRule:
      'За поразку рейтинг втрачає той, кого замінили. За перемогу його отримує той, хто вийшов на заміну.',
    tally: 'За: {agreed}/{players}',
    ends: 'Завершиться',
    agreed: 'За',
    objected: 'Проти',
    silent: 'Без відповіді',
    agree: 'Погодитися',
    object: 'Заперечити',
    accept: 'Прийняти',
    decline: 'Відмовитися',
    withdraw: 'Відкликати пропозицію',

    passed: 'Пропозицію ухвалено: «за» {agreed} із {players}.',
    approved: '{by} схвалює пропозицію як модератор.',
    unopposed: 'За 24 години ніхто не заперечив, тож результат зараховано.',
    disputed: '{by} заперечує результат, тож гра триває. Потрібен модератор.',
    rejected: '{by} каже «ні», тож пропозицію відхилено. Гра триває.',
    withdrawn: '{by} відкликає пропозицію. Гра триває.',
    overtaken: '{by} пропонує результат, а він має перевагу над повторною пропозицією гравця.',
    lapsed: 'Минуло 24 години, і пропозиція втратила чинність. Гра триває.',

    opened: 'Вашу пропозицію винесено на голосування в треді гри.',
    confirmVote: 'Запропонувати перервати цю гру? Погодитися мають дві третини гравців.',
    invited: 'Слот запропоновано учасникові {substitute}. На відповідь є 24 години.',
    replaced: '{by} виходить на заміну замість гравця {leaver}.',
    substituteFor: 'Заміняє гравця {leaver}',
    notAMember: 'На заміну може вийти лише учасник цього сервера.',
    wantsRedraft: 'Просить новий драфт',
    redraftRequested: '{by} просить новий драфт. Нації роздадуть знову, щойно всі виконають `/гра редрафт`.',
    redraftNoted: 'Запит прийнято. Нації роздадуть знову, щойно про це попросять усі гравці.',
    redrafted: 'Попросили всі, тож нації роздано знову. Оберіть їх ще раз.',
    redraft: 'Редрафт',
    redraftHelp: 'Нації роздадуть знову, щойно про це попросять усі гравці.',
    askForRedraft: 'Попросити новий драфт',
    replace: 'Заміна гравця',
    leaver: 'Хто залишає гру',
    substitute: "Хто виходить на заміну: ім'я або Discord ID",
    proposeSubstitute: 'Запропонувати заміну',
    rematchWanted: '{by} кличе на реванш після гри №{number}.',
  },
});

/** What was proposed, with people written as the medium writes them. */
export function motionText(
  locale: Locale,
  game: GameContext,
  { motion, by }: { motion: Motion; by: Person },
  nameOf: (person: Person) => string,
): string {
  const say = voteWords[locale];
  if (motion.type === 'cancellation') return say(motion.type, { by: nameOf(by) });
  if (motion.type !== 'result') {
    return say(motion.type, {
      by: nameOf(by),
      leaver: nameOf(motion.leaver),
      substitute: nameOf(motion.substitute),
    });
  }
  const winner = seatOf(game, motion.winnerId);
  return say(motion.type, {
    by: nameOf(by),
    winner: winner ? nameOf(winner) : '—',
    victory: victoryLabel(locale, motion.victory),
    turns: gameWords[locale]('turnCount', motion),
  });
}
