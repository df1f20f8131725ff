export interface NodeOptions {
  action: 'run' | 'eval' | 'print' | 'test' | 'check' | 'version';
  code?: string;
  asModule: boolean;
  testNamePatterns: string[];
  operands: string[];
}

/** Flags that ask for what always happens here, or that change only how a report looks. */
const HARMLESS =
  /^--(experimental-(strip|transform)-types|no-warnings|no-deprecation|trace-warnings|enable-source-maps|test-force-exit)$/;
const HARMLESS_WITH_VALUE = /^--(test-reporter|test-concurrency|disable-warning)$/;

/** Node's own flags end at the first operand: the rest belong to the script. */
export function parseOptions(args: string[]): NodeOptions {
  const options: NodeOptions = { action: 'run', asModule: false, testNamePatterns: [], operands: [...args] };
  const rest = options.operands;
  while (/^-./.test(rest[0] ?? '')) {
    const [flag = '', joined] = (rest.shift() as string).split(/=(.*)/s);
    const value = (): string => {
      const given = joined ?? rest.shift();
      if (given === undefined) throw new Error(`${flag} requires an argument`);
      return given;
    };
    if (flag === '--') break;
    else if (flag === '-v' || flag === '--version') options.action = 'version';
    else if (flag === '-c' || flag === '--check') options.action = 'check';
    else if (flag === '--test') options.action = 'test';
    else if (flag === '--test-name-pattern') options.testNamePatterns.push(value());
    else if (flag === '--input-type') options.asModule = value() === 'module';
    else if (flag === '-e' || flag === '--eval') {
      if (options.action !== 'print') options.action = 'eval';
      options.code = value();
    } else if (flag === '-p' || flag === '-pe' || flag === '--print') {
      options.action = 'print';
      if (rest[0] !== '-e') options.code = value();
    } else if (HARMLESS_WITH_VALUE.test(flag)) value();
    else if (!HARMLESS.test(flag)) throw new Error(`${flag} is not supported in this simulator`);
  }
  return options;
}
