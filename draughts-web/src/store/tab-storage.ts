/** A text in this tab's storage, for work in progress. It outlasts its screen and, where the browser allows, a reload. */
export function tabStorage(name: string): { read(): string; write(text: string): void } {
  const key = `draughts:${name}`;
  let held: string | undefined;
  return {
    read() {
      try {
        return held ?? sessionStorage.getItem(key) ?? '';
      } catch {
        return '';
      }
    },
    write(text) {
      held = text;
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // It is still held until the page is left.
      }
    },
  };
}
