import { expect, test } from 'vitest';
import { adviceFor } from '../../src-shared/menu/advice';

const said = (reach) =>
  JSON.stringify(adviceFor({ trouble: 'no-page', platform: 'linux', addresses: [{}], ...reach }));

test.each([
  ['windows', 'wf.msc'],
  ['macos', 'Local Network'],
  ['linux', 'ufw'],
])('on %s, the firewall is blamed only when the page never got through', (platform, cure) => {
  expect(said({ platform })).toContain(cure);
  expect(said({ platform, trouble: 'no-socket' })).not.toContain(cure);
});

test('another address is suggested only when there is one', () => {
  expect(said({})).not.toContain('Another address');
  expect(said({ addresses: [{}, {}] })).toContain('Another address');
});
