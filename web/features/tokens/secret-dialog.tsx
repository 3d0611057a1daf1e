import { Button, InputGroup } from '@blueprintjs/core';
import { DuplicateIcon } from '@blueprintjs/icons';
import { useRef, type ReactElement } from 'react';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import './secret-dialog.css';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const example = [
    `curl ${location.origin}/graphql`,
    `-H 'Authorization: Bearer ${secret}'`,
    `-H 'Content-Type: application/json'`,
    `-d '{"query": "{ viewer { user { name } } }"}'`,
  ].join(' \\\n  ');

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(secret);
      toast.success('Token copied');
    } catch {
      // Browsers offer the clipboard only over HTTPS and on localhost.
      toast.error('This browser does not allow copying. The token is selected: copy it by hand.');
    }
  }

  return (
    <Dialog
      title="Your new token"
      ignoreOutsideClick
      onClose={onClose}
      footer={<Button intent="primary" text="Done" onClick={onClose} />}
    >
      <div className="stack token-secret">
        <Notice tone="warning">Copy it now, and keep it like a password. It will not be shown again.</Notice>
        <InputGroup
          aria-label="Token"
          readOnly
          value={secret}
          inputRef={input}
          onFocus={(event) => event.target.select()}
          rightElement={<Button variant="minimal" icon={<DuplicateIcon />} text="Copy" onClick={copy} />}
        />
        <div className="stack tight">
          <span className="muted">Try it in a terminal:</span>
          <pre dir="ltr">{example}</pre>
        </div>
      </div>
    </Dialog>
  );
}
