/** The league's path tables, a file for each subject. test/support/transitions.ts says how to write a row. */
import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Tables } from '../../../support/transitions.ts';
import { bans } from './bans.ts';
import { corrections } from './corrections.ts';
import { endings } from './endings.ts';
import { gathering } from './gathering.ts';
import { hosts } from './hosts.ts';
import { importedGames, importedMembers, imports } from './imports.ts';
import { leaderboard } from './leaderboard.ts';
import { lobby } from './lobby.ts';
import { members } from './members.ts';
import { menus } from './menus.ts';
import { worlds } from './moves.ts';
import { options } from './options.ts';
import { picks } from './picks.ts';
import { posts } from './posts.ts';
import { proposals } from './proposals.ts';
import { recordedGames, recording } from './recording.ts';
import { redrafts } from './redrafts.ts';
import { drawnRatings, redraws } from './redraws.ts';
import { reopening } from './reopening.ts';
import { givenRoles, roleOptions } from './roles.ts';
import { saves } from './saves.ts';
import { gamesOfUndoneSeasons, membersOfUndoneSeasons, seasons } from './seasons.ts';
import { server } from './server.ts';
import { starting } from './start.ts';
import { substitutes } from './substitutes.ts';
import {
  gamesOfSuccessors,
  gatheringsOfSuccessors,
  heirs,
  menusOfSuccessors,
  noticesOfSuccessors,
  successions,
} from './successions.ts';
import { suspendedHosts, suspendedPlayers, suspensions } from './suspensions.ts';
import { votes } from './votes.ts';

export const tables: Tables<CivProtocol> = {
  definition: civ,
  worlds,
  tables: [
    // A game, in the order of its life.
    gathering,
    bans,
    hosts,
    starting,
    lobby,
    picks,
    saves,
    redrafts,
    substitutes,
    endings,
    votes,
    corrections,
    proposals,
    reopening,
    recordedGames,
    importedGames,
    // The guild.
    server,
    seasons,
    gamesOfUndoneSeasons,
    membersOfUndoneSeasons,
    options,
    roleOptions,
    leaderboard,
    recording,
    imports,
    // The other actors.
    members,
    importedMembers,
    suspensions,
    suspendedPlayers,
    suspendedHosts,
    successions,
    heirs,
    gamesOfSuccessors,
    gatheringsOfSuccessors,
    noticesOfSuccessors,
    menusOfSuccessors,
    menus,
    posts,
    drawnRatings,
    redraws,
    givenRoles,
  ],
};
