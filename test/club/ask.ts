/** Sends a command that must be accepted, and gives the message of that type which answers it. */
export async function answerTo(client, command, type) {
  const answer = client.until((_state, message) => message?.type === type && message);
  await client.must(command);
  return answer;
}
