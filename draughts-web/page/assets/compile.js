/**
 * Downloads and compiles WebAssembly.
 *
 * @param {URL} address
 */
export async function compile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // Not compileStreaming, which needs a media type that some static hosts do not send.
  return WebAssembly.compile(await response.arrayBuffer());
}
