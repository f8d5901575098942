// Playwright's global set-up. The page is served from a sub-folder, where an absolute address in it would fail.
import { serve } from './serve.mjs';

export default async function start() {
  const { server, url } = await serve(Number(process.env.PORT ?? 0), '/any/folder/', process.env.FLOODLINE_PAGE);
  // Workers inherit this, and read the configuration afresh.
  process.env.FLOODLINE_URL = url;
  return () => {
    server.close();
    server.closeAllConnections();
  };
}
