import { inflateSync } from 'fflate';

/**
 * The bytes of a file that the build has put into a script, deflated and in Base64. So the package
 * needs no loader in any bundler, no media type from any host, and no `await` before its first call.
 */
export function embedded(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) deflated[at] = text.charCodeAt(at);
  return inflateSync(deflated);
}
