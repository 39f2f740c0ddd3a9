const CONFIRMATION_MS = 1_500;

/** The Clipboard API exists only on HTTPS and localhost. Elsewhere a selection still copies. */
async function copy(text: string, button: HTMLElement): Promise<void> {
  if (window.isSecureContext) return navigator.clipboard.writeText(text);
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'visually-hidden',
  });
  button.after(field);
  field.select();
  document.execCommand('copy');
  field.remove();
  button.focus();
}

export function enableCopyButtons(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
    const { copy: text = '', done = '' } = button.dataset;
    const label = button.firstElementChild ?? button;
    const resting = label.textContent;
    button.addEventListener('click', () => {
      void copy(text, button).then(() => {
        label.textContent = done;
        setTimeout(() => (label.textContent = resting), CONFIRMATION_MS);
      });
    });
  }
}
