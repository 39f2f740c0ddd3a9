import type { DiscordConfig } from '../../../platform/config/config.ts';
import { DiscordApi } from '../../../platform/discord/api.ts';
import { unreachable } from '../../../platform/discord/application.ts';
import { oneLine } from '../../../platform/discord/text.ts';
import type { Finding } from '../../../platform/finding.ts';
import { discordText } from '../locales/discord/text.ts';
import { examineChannel } from './channel.ts';

export async function checkChannel(config: DiscordConfig, id: string): Promise<Finding> {
  try {
    const { fault, name = id } = await examineChannel(new DiscordApi(config), config, id);
    if (!fault) return { isOk: true, detail: `The bot can read and post in #${oneLine(name)}.` };
    return {
      isOk: false,
      detail: discordText.en(`fault.${fault}`, { id }),
      fix: discordText.en(`fix.${fault}`),
    };
  } catch (error) {
    return { isOk: false, detail: unreachable(config, error), fix: 'Check DISCORD_TOKEN and the network.' };
  }
}
