// The certificate authority of one run. Its key never leaves memory, and only contained code is told to trust it.
import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import {
  AuthorityKeyIdentifierExtension,
  BasicConstraintsExtension,
  ExtendedKeyUsage,
  ExtendedKeyUsageExtension,
  KeyUsageFlags,
  KeyUsagesExtension,
  SubjectAlternativeNameExtension,
  SubjectKeyIdentifierExtension,
  X509CertificateGenerator,
} from '@peculiar/x509';
import { getOrMake } from '../../util/memo.ts';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const NAME = 'CN=plugin-gate stand-in';
const DAY_MS = 24 * 60 * 60_000;

export interface Authority {
  /** Its own certificate, as PEM. */
  certificate: string;
  /** Serves HTTPS under a host's name or address. */
  certify(host: string): Promise<SecureContext>;
}

export async function makeAuthority(): Promise<Authority> {
  const makeKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [keys, hostKeys] = await Promise.all([makeKeys(), makeKeys()]);
  const validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter: new Date(Date.now() + DAY_MS) };
  const issued = { ...validity, issuer: NAME, signingKey: keys.privateKey, signingAlgorithm: ALGORITHM };
  // Python refuses a chain that lacks the key identifiers or the key's usage.
  const own = await X509CertificateGenerator.create({
    ...issued,
    subject: NAME,
    publicKey: keys.publicKey,
    extensions: [
      new BasicConstraintsExtension(true, 0, true),
      new KeyUsagesExtension(KeyUsageFlags.keyCertSign, true),
      await SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  const key = KeyObject.from(hostKeys.privateKey).export({ type: 'pkcs8', format: 'pem' });

  async function issue(host: string): Promise<SecureContext> {
    const certificate = await X509CertificateGenerator.create({
      ...issued,
      subject: 'O=plugin-gate',
      publicKey: hostKeys.publicKey,
      extensions: [
        new SubjectAlternativeNameExtension([{ type: isIP(host) ? 'ip' : 'dns', value: host }]),
        new ExtendedKeyUsageExtension([ExtendedKeyUsage.serverAuth]),
        await AuthorityKeyIdentifierExtension.create(keys.publicKey),
      ],
    });
    return createSecureContext({ key, cert: certificate.toString('pem') });
  }

  const contexts = new Map<string, Promise<SecureContext>>();
  return { certificate: own.toString('pem'), certify: (host) => getOrMake(contexts, host, () => issue(host)) };
}
