import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchDir } from '../scratch.ts';

/** A self-signed certificate for loopback, good for a server or a client. */
export function makeCertificate() {
  const dir = scratchDir();
  const [certFile, keyFile] = [join(dir, 'cert.pem'), join(dir, 'key.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test';
  const output = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', keyFile, '-out', certFile];
  execFileSync('openssl', [...request.split(' '), ...output], { stdio: 'ignore' });
  return { certFile, keyFile };
}
