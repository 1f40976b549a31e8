/** Socket phones that make exactly the moves that a test tells them to. */

export const playCards = (...cards) => ({ type: 'play', cards });

/** Every seat but the first. */
export const rivalsAt = (players) => Array.from({ length: players - 1 }, (_, index) => index + 1);

export function scriptedSeats(phones) {
  const answered = new Set();
  const unanswered = ({ frame }) => frame?.prompt && !answered.has(frame.game + frame.prompt.id) && frame;
  const phoneAt = (seat) => phones.find(({ state }) => state.you.member?.seat === seat);
  return {
    /** Waits for the seat's prompt, and hovers over `target` without answering. */
    async aim(seat, target) {
      await phoneAt(seat).until(unanswered);
      await phoneAt(seat).must({ type: 'aim', ...target });
    },
    /** Each of `seats` in turn waits for its prompts, and answers them with `moves`. */
    async move(seats, ...moves) {
      for (const seat of seats) {
        const phone = phoneAt(seat);
        for (const move of moves) {
          const { game, prompt } = await phone.until(unanswered);
          answered.add(game + prompt.id);
          await phone.must({ type: 'move', prompt: prompt.id, move });
        }
      }
    },
  };
}
