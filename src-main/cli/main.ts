#!/usr/bin/env node
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json';
import { MODES } from '../../src-shared/game';
import { UserError } from '../user-error';
import { type HostFlags, someText, wholeNumber, withHostFlags } from './flags';
import { WRONG_USE } from './launch/signs';

const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' ');

// Each command is imported when it is run, so that none pays for loading another.
const program = withHostFlags(new Command('skrull'))
  .description(`${manifest.description}.\nWith no command, opens the desktop app.`)
  .version(manifest.version)
  .helpCommand(true)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(`${oneLine(text)}\n`) })
  .action(async (flags: HostFlags) => {
    const { launch } = await import('./launch/launch');
    process.exitCode = await launch(resolve(import.meta.dirname, '../..'), flags);
  });

withHostFlags(program.command('serve'))
  .description('host a party with no window')
  .action(async (_flags, command: Command) => {
    const { serve } = await import('./serve');
    await serve(command.optsWithGlobals());
  });

program
  .command('referee')
  .description('play scripted games and print the results')
  .argument('<file>', 'a JSON file with one script, or an array of them')
  .action(async (file: string) => {
    const { runReferee } = await import('./referee');
    process.exitCode = runReferee(file);
  });

program
  .command('simulate')
  .description('play bots against each other')
  .addOption(new Option('--mode <mode>', 'the game to play').choices(MODES).default('skrull'))
  .option('--bots <a,b,c>', 'one bot a seat; seating rotates', someText, 'hard,normal,normal,normal')
  .option('--games <number>', 'how many games to play', wholeNumber(1, 100_000_000), 1000)
  .option('--seed <number>', 'repeat an earlier run', wholeNumber(0, Number.MAX_SAFE_INTEGER))
  .option('--rules <id,id>', 'rule cards in play from the start', someText)
  .option('--deck <id,id>', 'the rule deck: ids, or all, original or none', someText)
  .option('--rule-every <cards>', 'lost cards for each new rule: 1, 2 or 4', wholeNumber(1, 4))
  .option('--format <format>', 'book, choice or quick', someText)
  .option('--rule-choice', 'a chooser picks each new rule card')
  .option(
    '--most-rules <number>',
    'the most unpinned rule cards in play; 0 for no limit',
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
  .option(
    '--sudden-death <round>',
    'from this round a won challenge wins the game; 0 for never',
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
  .option('--cards', 'measure what each card of the deck changes, in --games games each')
  .option('--pairs', 'find the cards of the deck that do nothing beside another')
  .option('--json', 'print JSON in place of the table')
  .action(async (flags) => {
    const { runSimulate } = await import('./simulate');
    process.exitCode = await runSimulate(flags);
  });

// The program's own action would otherwise take a mistyped command for one argument too many.
program.allowExcessArguments().hook('preAction', (_program, command) => {
  const [word] = command.args;
  if (command === program && word !== undefined)
    program.error(`error: unknown command '${word}' (see --help)`);
});

// A process that outlives its command is hosting, where V8 would otherwise keep ever more room for garbage.
program.hook('postAction', () => setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size'));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USE;
  } else if (error instanceof UserError) {
    console.error(oneLine(error.message));
    process.exitCode = WRONG_USE;
  } else {
    throw error;
  }
});
