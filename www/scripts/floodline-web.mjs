#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { serve } from './serve.mjs';

const USUAL_PORT = 4173;
const USAGE = `Usage: floodline-web [--port N]

Serves Floodline to this computer. The port is N, or PORT from the environment,
or else ${USUAL_PORT} if it is free. Port 0 takes any free one.`;

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

function chosenPort() {
  try {
    const { values } = parseArgs({ options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } } });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const port = values.port ?? (process.env.PORT || undefined);
    if (port === undefined) return undefined;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`A port is 0 to 65535, not "${port}".`);
    return Number(port);
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    process.exit(2);
  }
}

const port = chosenPort();
try {
  const { url } = await (port === undefined ? serve(USUAL_PORT).catch(() => serve(0)) : serve(port));
  console.log(`Floodline is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
  console.error(isTaken ? `Port ${port} is in use. Choose another with --port.` : messageOf(error));
  process.exit(1);
}
