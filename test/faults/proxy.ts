import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { freePort, LOOPBACK } from '../../src/platform/setup/ports.ts';

/** One address, as a host's DNS name or load balancer gives. Moving it leaves open connections where they are. */
export async function startProxy(port: number, rewriteReply = (reply: string) => reply) {
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (client) => {
    const redis = connect({ port, host: LOOPBACK, noDelay: true });
    sockets.push(client, redis);
    client.on('error', () => redis.destroy()).pipe(redis);
    redis.on('error', () => {}).on('close', () => client.destroy());
    redis.on('data', (reply) => client.write(rewriteReply(reply.toString('latin1')), 'latin1'));
  });
  const ownPort = await freePort();
  await once(server.listen(ownPort, LOOPBACK), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `redis://${LOOPBACK}:${ownPort}`, moveTo: (next: number) => (port = next) };
}
