/** Stops a file that is too large before it is sent. The server refuses it too, but only once it has begun to arrive. */
for (const input of document.querySelectorAll<HTMLInputElement>('input[data-max-bytes]')) {
  input.addEventListener('change', () => {
    const { maxBytes, tooLarge = '' } = input.dataset;
    input.setCustomValidity((input.files?.[0]?.size ?? 0) > Number(maxBytes) ? tooLarge : '');
    input.reportValidity();
  });
}
