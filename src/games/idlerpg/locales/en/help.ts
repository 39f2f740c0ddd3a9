/** HELP. Its figures come from the rule book and the realm's own rules. */
export const help = {
  intro:
    'IdleRPG is won by doing nothing: stay in {channel} and your character gains levels, finds items and fights unaided. Talking there or leaving sets you back; messages to me are free. To begin: /msg {bot} REGISTER <name> <password> <class>',
  unknownWord: 'I have no help on that word.',
  contents: 'Commands: {commands}. Rules: {topics}. For any of them, HELP <word>. More at {url}',
  adminContents: 'Admin commands: {commands}. Each is recorded with who ran it.',

  'topic.levels':
    'You wait {base} at level 0, {curve, select, classic {} other {as long at level 1, }}and then {levelPercent, number}% longer at each level up to {lastCompounded}. After that, each wait is a day longer than the last. Your clock runs only while you are logged in and in the channel.',
  'topic.penalties':
    'Seconds added: a channel message, {message, plural, =1 {its length} other {# for each character}}; a nick change, {nick}; leaving, {part}; a kick, {kick}; a quit, {quit}; LOGOUT, {logout}; a failed quest, {quest} for everyone. Each is multiplied by {penaltyStep, number}^level, up to {cap}. A netsplit is free if you are back within {splitWait}.',
  'topic.items':
    'You have {slots} slots, and the sum of their levels is your strength. Each level brings a find of up to {findFactor, number} times your level. You keep the better item and drop the other, which rusts until somebody steps on it. From level {uniqueLevel}, a find may be a unique.',
  'topic.battles':
    'Each side rolls up to its item sum. You fight on a new level (before level {battleLevel}, one time in {noviceOdds}) or on bumping into someone. A win takes at least {leastPercent}% off your clock, and may bring a critical strike or a trophy; a loss adds at least {leastPercent}%. Teams of three fight too, and so do the map’s quarters.{hourlyLevel, plural, =0 {} other { Each hour somebody of level # or more picks a fight.}}',
  'topic.events':
    'On average a godsend comes your way {godsendDays, plural, =0 {never} one {every day} other {every # days}}, and a calamity {calamityDays, plural, =0 {never} one {every day} other {every # days}}: each moves your clock by {fortune}%, or changes an item. The Hand of God ({handDays, plural, =0 {never} one {every day} other {every # days}}) moves it by {hand}%, mostly in your favour. {warDays, plural, =0 {There are no wars.} other {About every {warDays, plural, one {day} other {# days}} a war halves or doubles the clocks of whole quarters.}}',
  'topic.quests':
    'The gods choose {partySize} characters of level {questLevel} or more who have been online for over {questOnline}, to hold out for a time or to walk to two points. Success takes {rewardPercent}% off their clocks. If one of them earns a penalty, the quest fails and everyone online pays.',
  'topic.seasons':
    'If the realm has seasons, FAME says when this one ends. Levels, clocks, items and penalties then start afresh, while your name, login and achievements stay. Achievements mark what you have lived through, are on your page, and change no clock.',

  'usage.register': 'REGISTER <name> <password> <class>',
  'about.register':
    'Makes a character and logs you in. The name is up to 16 Latin characters, and capitals count; the class is any text up to 30.',
  'usage.login': 'LOGIN <name> <password>',
  'about.login':
    'Brings you back into the game. From outside the channel, it counts if you join within a minute. You do not need it if you rejoin with the services account of your last LOGIN or, without one, with the same nick, ident and host.',
  'usage.logout': 'LOGOUT',
  'about.logout':
    'Leaves the game and stops your clock. It costs {logout} seconds, times {penaltyStep, number}^level.',
  'usage.whoami': 'WHOAMI',
  'about.whoami': 'Your character, your level and the time to the next.',
  'usage.status': 'STATUS [name]',
  'about.status': 'Level, class, time to the next level, time idled and item sum. Without a name, your own.',
  'usage.quest': 'QUEST',
  'about.quest': 'Who is on a quest, and what they have left to do.',
  'usage.info': 'INFO',
  'about.info': 'The bot’s version, and the admins who are online.',
  'usage.align': 'ALIGN good|neutral|evil',
  'about.align':
    'The good are {goodPercent}% stronger in battle and pray for shorter clocks, but land fewer critical strikes and get robbed. The evil are {evilPercent}% weaker, strike more often and steal, but the gods may turn on them. The neutral have neither gains nor risks.',
  'usage.class': 'CLASS <new class>',
  'about.class': 'Changes your class to any text of up to 30 characters. It is free, and only for show.',
  'usage.items': 'ITEMS [name]',
  'about.items': 'What a character carries, and the item sum. Without a name, your own.',
  'usage.newpass': 'NEWPASS [old password] <password>',
  'about.newpass':
    'Sets a new password, and logs your character out of every other place. Give the old one first, unless you have used LOGIN since joining or are on your services account.',
  'usage.removeme': 'REMOVEME [password]',
  'about.removeme':
    'Erases your character for good, without asking twice. Give the password, unless you have used LOGIN since joining or are on your services account.',
  'usage.link': 'LINK',
  'about.link': 'Gives you a code with which to play the same character on Discord too. It works once.',
  'usage.top': 'TOP',
  'about.top': 'The best players, by level and then by time to the next.',
  'usage.fame': 'FAME [season]',
  'about.fame': 'The winners of past seasons, your own final places, and when this season ends.',
  'usage.why': 'WHY',
  'about.why': 'The latest changes to your clock, each with its cause, and how it adds up at this level.',
  'usage.lang': 'LANG en|uk',
  'about.lang': 'Chooses the language in which I answer you. It works before you register, too.',
  'usage.help': 'HELP [command or topic]',
  'about.help': 'Explains a command or a part of the rules.',

  'usage.hog': 'HOG',
  'about.hog': 'Brings the Hand of God down on somebody now.',
  'usage.push': 'PUSH <name> <seconds>',
  'about.push': 'Shortens a character’s wait, or lengthens it by a negative number.',
  'usage.del': 'DEL <name>',
  'about.del': 'Deletes a character. UNDEL takes that back for {undeleteDays} days.',
  'usage.undel': 'UNDEL <name>',
  'about.undel': 'Brings back a character that an admin deleted in the last {undeleteDays} days.',
  'usage.delold': 'DELOLD <days>',
  'about.delold': 'Deletes the offline characters who have not been seen for that long.',
  'usage.chpass': 'CHPASS <name> <password>',
  'about.chpass': 'Sets a character’s password.',
  'usage.chuser': 'CHUSER <name> <new name>',
  'about.chuser': 'Renames a character.',
  'usage.chclass': 'CHCLASS <name> <class>',
  'about.chclass': 'Changes a character’s class.',
  'usage.mkadmin': 'MKADMIN <name>',
  'about.mkadmin': 'Makes a character an admin.',
  'usage.deladmin': 'DELADMIN <name>',
  'about.deladmin': 'Takes a character’s admin rights away.',
  'usage.pause': 'PAUSE',
  'about.pause': 'Stops every clock in the realm, or starts them again.',
  'usage.silent': 'SILENT 0-3',
  'about.silent':
    '1 mutes me in the channel, 2 in private, 3 in both, and 0 in neither. Admins still get answers.',
  'usage.announce': 'ANNOUNCE <text>',
  'about.announce': 'Says something in the channel and on the site, signed with your name.',
  'usage.startquest': 'STARTQUEST',
  'about.startquest':
    'Starts a quest now, with {partySize} of level {questLevel} or more, or else any {partySize} who are online.',
  'usage.stopquest': 'STOPQUEST',
  'about.stopquest': 'Calls the quest off, with no reward and no penalty.',
  'usage.clearq': 'CLEARQ',
  'about.clearq': 'Drops the lines that I have yet to send.',
  'usage.backup': 'BACKUP',
  'about.backup': 'Writes a backup now.',
  'usage.rehash': 'REHASH',
  'about.rehash': 'Reads this realm’s config again.',
  'usage.jump': 'JUMP <server>',
  'about.jump': 'Moves me to another server from my config.',
  'usage.restart': 'RESTART',
  'about.restart': 'Reads the config again and reconnects. Nobody loses time.',
  'usage.die': 'DIE',
  'about.die': 'Shuts down the process that I run in.',
} as const;
