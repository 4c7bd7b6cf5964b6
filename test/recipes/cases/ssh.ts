import { expect } from 'vitest';
import { tool } from '../../support/system.js';
import { control, recipe, recipes } from '../pages.js';
import { HOME, play } from '../sandbox.js';
import { expectCleanFor, LOGINS, MARKERS } from '../session.js';

// The client reaches a real sshd through a pipe. Only the rc file on that side has the session's variables.
const files = {
  [`${HOME}/.ssh/config`]: `
    ProxyCommand /usr/sbin/sshd -i -f ${HOME}/sshd_config
    StrictHostKeyChecking accept-new
    BatchMode yes`,
  [`${HOME}/sshd_config`]: `
    HostKey ${HOME}/host_key
    StrictModes no
    Subsystem sftp internal-sftp`,
  [`${HOME}/.bashrc`]: '. /tmp/session.sh; PATH=/opt/stand-ins:$PATH',
};

async function startedRemotely(line) {
  tool('/usr/sbin/sshd', 'openssh-server');
  const script = `
    for key in host_key .ssh/id_ed25519; do ssh-keygen -q -t ed25519 -N '' -f "$HOME/$key"; done
    cp "$HOME/.ssh/id_ed25519.pub" "$HOME/.ssh/authorized_keys"
    host=localhost
    ${line}`;
  const [{ env }] = (await play(script, { files })).starts;
  expect(env).toHaveProperty('SSH_CONNECTION');
  return env;
}

recipe('the filter cleans on the other host', recipes('ssh', 'sh'), async (code) => {
  expectCleanFor('codex', await startedRemotely(code));
});

control('cleaning on this side changes nothing there', async () => {
  const env = await startedRemotely('harness-env-exec --agent codex -- ssh "$host" codex');
  expect(env).toMatchObject({ ...MARKERS, ...LOGINS.claude });
});
