// The sandbox: a frame with no origin and no network, which holds a worker: Python, clang or a compiled program.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' data:; worker-src data:";

// In such a frame, Chromium starts a module worker from a data: address but not from a blob: one.
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
addEventListener('message', ({ data, ports }) => {
  const worker = new Worker('data:text/javascript,' + encodeURIComponent(data.files.worker), { type: 'module' });
  worker.onerror = ({ message }) => data.faults.postMessage(message || 'The worker failed.');
  worker.postMessage(data.files, [data.port, ...data.buffers]);
}, { once: true });
</script>`;

type WorkerFiles = { worker: string } & Record<string, unknown>;

export const faultIn = (reply: unknown): string | undefined =>
  typeof reply !== 'object' || reply === null ? 'No reply.' : 'fault' in reply ? String(reply.fault) : undefined;

export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #worker = new MessageChannel();
  #waiting: ((reply: unknown) => void) | undefined;
  #onLife: (() => void) | undefined;
  #fault: string | undefined;

  /** The worker is sent `files`, among them its own text. Those in `buffers` are moved to it, and not copied. */
  constructor(files: WorkerFiles, buffers: ArrayBuffer[] = []) {
    const frame = this.#frame;
    const faults = new MessageChannel();
    frame.sandbox.add('allow-scripts');
    frame.hidden = true;
    frame.srcdoc = PAGE;
    const message = { files, buffers, port: this.#worker.port2, faults: faults.port2 };
    frame.onload = () => frame.contentWindow?.postMessage(message, '*', [message.port, message.faults, ...buffers]);
    this.#worker.port1.onmessage = ({ data }) => (data === 'alive' ? this.#onLife?.() : this.#waiting?.(data));
    faults.port1.onmessage = ({ data }) => this.close(String(data));
    document.body.append(frame);
  }

  /** The next reply, or `{ fault }` once the sandbox is closed. */
  reply(): Promise<unknown> {
    return new Promise((resolve) => {
      this.#waiting = resolve;
      if (this.#fault !== undefined) resolve({ fault: this.#fault });
    });
  }

  /** `onLife` is called now and then while the program is within its time, and can still stop itself. */
  ask(request: unknown, onLife: () => void): Promise<unknown> {
    this.#onLife = onLife;
    this.#worker.port1.postMessage(request);
    return this.reply();
  }

  /** Ends the worker, whatever it is doing. */
  close(fault: string): void {
    this.#fault ??= fault;
    this.#frame.remove();
    this.#worker.port1.close();
    this.#waiting?.({ fault: this.#fault });
  }
}
