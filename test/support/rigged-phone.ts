import { partyRig } from './party-rig';
import type { PhonePage } from './phone-page';

/**
 * For what needs a clock that jumps or a disk that fails: the program serves the page, but its socket is led to
 * a party rig. Each message from the page moves the rig's clock on a second, and `overtake` may act just before a
 * command arrives. A restart of the rig cuts the page's socket.
 */
export async function rigBehind(phone: PhonePage, program, overtake = (_command) => {}) {
  const rig = partyRig({ sayIn: () => phone.say });
  const page = await (await fetch(program.joinUrl)).text();
  const release = /skrull-release" content=("[^"]+")/.exec(page)[1];
  const sockets = [];
  const { restart } = rig;
  rig.restart = (returning) => {
    restart(returning);
    for (const socket of sockets.splice(0)) socket.close();
  };
  await phone.page.routeWebSocket('**/ws', (socket) => {
    sockets.push(socket);
    const send = (json) => socket.send(json.replace('"release":"test"', `"release":${release}`));
    let visit = null;
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      overtake(message);
      if (message.type === 'hello') visit = rig.party.admit(message, { send, close() {} });
      else if (message.type === 'ping') send('{"type":"pong"}');
      else visit.receive(message);
      rig.clock.advance(1000);
    });
  });
  // A page's clock that jumps can outrun a pong, and plain http would lead to the program's own party.
  await phone.page.route('**/poll/open', (route) => route.fulfill({ body: '' }));
  await phone.visit(new URL(rig.party.code, program.joinUrl).href);
  return rig;
}
