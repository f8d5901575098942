// Python's files, from the same folder as the page.

/** Their size as they arrive, which a compressing server does not tell. The build counts it. */
declare const PYTHON_BYTES: number;

export interface PythonFiles {
  loader: string;
  runtime: string;
  /** Not Blobs: in WebKit, the sandbox's worker would wait for ever to read one. */
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  lock: string;
  /** Our own modules, by file name. */
  drivers: Record<string, string>;
  worker: string;
}

/** `report` is told the share that has arrived. */
export async function fetchPython(report: (share: number) => void): Promise<PythonFiles> {
  const { addresses, drivers, worker } = await import('./bundled.js');
  let arrived = 0;
  const get = async (address: string): Promise<Response> => {
    const { ok, body, status } = await fetch(address);
    if (!ok || !body) throw new Error(`${status} for ${address}`);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(part, controller) {
        arrived += part.length;
        report(Math.min(arrived / PYTHON_BYTES, 1));
        controller.enqueue(part);
      },
    });
    return new Response(body.pipeThrough(counted));
  };
  const text = async (address: string): Promise<string> => (await get(address)).text();
  const bytes = async (address: string): Promise<ArrayBuffer> => (await get(address)).arrayBuffer();
  const [loader, runtime, wasm, library, lock] = await Promise.all([
    text(addresses.loader),
    text(addresses.runtime),
    bytes(addresses.wasm),
    bytes(addresses.library),
    text(addresses.lock),
  ]);
  return { loader, runtime, wasm, library, lock, drivers, worker };
}
