/** `skrull serve`: hosts a party with no window. */
import { builtBotWorker } from '../server/built-files';
import { type Host, type HostOptions, startHost } from '../server/host';

const NO_NETWORK =
  'No network: phones cannot reach this computer. Join a Wi-Fi network or start a hotspot, and the Join URL will appear here.';

/** SIGHUP is the terminal being closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function printJoin(joinUrl: string | null): Promise<void> {
  console.log(joinUrl ? `Join: ${joinUrl}` : NO_NETWORK);
  if (!joinUrl || !process.stdout.isTTY) return;
  const { default: qrcode } = await import('qrcode');
  console.log(await qrcode.toString(joinUrl, { type: 'terminal', small: true }));
}

export async function serve(
  options: Pick<HostOptions, 'port' | 'host' | 'dataDir' | 'speed'>,
): Promise<Host> {
  const host = await startHost({ ...options, botWorker: builtBotWorker(), onJoinUrl: printJoin });
  // A second signal finds no listener, and ends the process at once.
  function stop(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    void host.close();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  console.log(`Table: ${host.tableUrl}`);
  await printJoin(host.joinUrl);
  return host;
}
