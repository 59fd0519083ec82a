import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

/** A self-signed certificate for the name localhost, and for no address. It is its own authority. */
export function makeCertificate(folder: string) {
  const [key, file] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', file], { stdio: 'ignore' });
  const settings = { 'tls-cert-file': file, 'tls-key-file': key, 'tls-ca-cert-file': file, 'tls-auth-clients': 'no' };
  return { file, redisArgs: Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]) };
}
