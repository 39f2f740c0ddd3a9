/** Works out one MD5 or SHA crypt(3) hash. This is JavaScript because a worker thread gets no TypeScript loader. */
import { parentPort, workerData } from 'node:worker_threads';
import md5crypt from 'apache-md5';
import { encrypt as shaCrypt } from 'unixcrypt';

/** @type {{ password: string, setting: string }} */
const { password, setting } = workerData;

parentPort?.postMessage(
  setting.startsWith('$1$')
    ? md5crypt(Buffer.from(password).toString('latin1'), setting)
    : shaCrypt(password, setting),
);
