/** What the channel and the feed are told. */
export const news = {
  sooner: '{change} off the clock; next level in {left}.',
  later: '{change} onto the clock; next level in {left}.',
  unmoved: 'The clock stays as it was; next level in {left}.',

  registered: 'Welcome, {name} the {class}! Sit still, and level 1 is yours in {left}.',
  loggedIn: '{name}, the level {level} {class}, is back. Next level in {left}.',
  levelledUp: '{name} the {class} reaches level {level}! Next level in {left}.',
  aligned: '{name} is {alignment} from now on.',
  uniqueFound: 'A find for the ages: {name} unearths {item}!',
  pickedUp: '{name} trips over {item} and decides to keep the find.',

  'levelUp.won': 'A duel to mark a new level: {attacker} against {defender}. {name} wins! {shift}',
  'levelUp.lost': 'A duel to mark a new level: {attacker} against {defender}. {name} loses. {shift}',
  'collision.won': '{attacker} and {defender} meet, and neither will step aside. {name} wins! {shift}',
  'collision.lost': '{attacker} and {defender} meet, and neither will step aside. {name} loses. {shift}',
  'hourly.won': 'The hour strikes, and {attacker} calls out {defender}. {name} wins! {shift}',
  'hourly.lost': 'The hour strikes, and {attacker} calls out {defender}. {name} loses. {shift}',
  criticalStrike: 'A critical strike by {by} leaves {name} reeling. {shift}',
  trophy: '{name} claims a trophy from {from}: {taken}.',
  theft: 'While {from} dozes, {name} makes off with {taken}.',
  leftBehind: '{from} is left with {item}.',
  'teamBattle.won': 'Three on three: {attackers} rout {defenders}! Each winner takes {change} off the clock.',
  'teamBattle.lost': 'Three on three: {attackers} fall to {defenders}. Each loser waits {change} longer.',
  war: 'War sweeps the map! The rolls: {rolls}.',
  'war.won':
    '{count, plural, one {The winner is} other {The winners are}} {quarters}, where every clock is halved.',
  'war.lost':
    '{count, plural, one {The loser is} other {The losers are}} {quarters}, where every clock is doubled.',
  'war.held': 'No quarter gains any ground.',

  godsend: 'Godsend! {name} {tale} {shift}',
  calamity: 'Calamity! {name} {tale} {shift}',
  itemBlessed: 'Godsend! {name} {tale} Their {item}: level {from}, now {to}.',
  itemDamaged: 'Calamity! {name} {tale} Their {item}: level {from}, now {to}.',
  handOfGod: 'The Hand of God! {name} {tale} {shift}',
  prayer: '{pair} pray together and are heard: {percent}% comes off both clocks.',
  forsaken: 'The gods have seen what {name} gets up to, and turn their backs. {shift}',
  pushed: 'By order of {by}, time shifts for {name}. {shift}',
  announced: 'Word from {by}: {text}',

  questBegan: 'A quest! {party} must {goal}',
  'goal.vigil': 'It takes {length} without a single penalty.',
  'goal.journey': 'The road leads to {first}, then on to {second}.',
  waypointReached: '{party} have gathered at {first} and set out for {second}.',
  questCompleted: 'Quest complete! {party} come home heroes, and each takes {percent}% off the clock.',
  questFailed:
    'The quest has failed, for {culprit} could not keep still. Everyone online is penalised, and the gods will offer no other for {rest}.',
  questStopped: 'The quest is called off by order of {by}. Nobody is penalised.',
  questCalledOff: 'The quest is called off: {missing} has gone missing. Nobody is penalised.',

  achievement: '“{title}” ({deed})',
  achieved: '{name} earns {count, plural, one {an achievement} other {# achievements}}: {titles}.',
  seasonEnded:
    'Season {number} is over! {count, plural, =0 {} other {On the podium: {podium}. }}Season {next} begins with everyone at level 0, and nobody has to log in again. FAME tells your final place.',

  skipped: '…and {count, plural, one {# more thing} other {# more things}} happened. Read it all at {url}',
  topic: 'Top players: {players}',
  ranked: '#{rank} {name} (level {level})',
} as const;
