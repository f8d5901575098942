// A part of the wasm module that is left out of the first load. `www/scripts/wasm.mjs` says what each has.
import { addPart } from '../../pkg/floodline.js';

export class Part {
  readonly #url: string;
  #loading: Promise<void> | undefined;
  isLoaded = false;

  constructor(url: string) {
    this.#url = url;
  }

  /** Fetches it once; after a failure, the next call tries again. */
  load(): Promise<void> {
    this.#loading ??= this.#fetch().catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  /** What is being imported, once the part that it uses has come too. */
  async with<Module>(importing: Promise<Module>): Promise<Module> {
    const [module] = await Promise.all([importing, this.load()]);
    return module;
  }

  async #fetch(): Promise<void> {
    const response = await fetch(this.#url);
    if (!response.ok) throw new Error(`${this.#url}: ${response.status}`);
    await addPart(await response.arrayBuffer());
    this.isLoaded = true;
  }
}
