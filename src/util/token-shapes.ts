/** The credentials of well-known services, which can be told by their look alone. */
export const TOKEN_SHAPES: [what: string, shape: RegExp][] = [
  ['a GitHub token', /\b(gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,})/],
  ['a GitLab token', /\bglpat-[\w-]{20,}/],
  ['an Anthropic key', /\bsk-ant-[a-z]+\d\d-[\w-]{32,}/],
  ['an OpenAI key', /\bsk-((proj|svcacct|admin)-[\w-]{40,}|[A-Za-z0-9]{48}\b)/],
  ['an AWS access key', /\b(AKIA|ASIA)[A-Z2-7]{16}\b/],
  ['a Slack token', /\bxox[abpr]-\d{8,}-[\w-]{16,}/],
  ['a Stripe key', /\b[sr]k_live_[A-Za-z0-9]{20,}/],
  ['an npm token', /\bnpm_[A-Za-z0-9]{36}\b/],
  ['a PyPI token', /\bpypi-AgE[\w-]{50,}/],
  ['a Hugging Face token', /\bhf_[A-Za-z]{34}\b/],
  ['a Notion token', /\bntn_[A-Za-z0-9]{40,}/],
  ['a private key', /-----BEGIN [A-Z ]*PRIVATE KEY-----(\s|\\n)+[A-Za-z0-9+/]{40,}/],
];
