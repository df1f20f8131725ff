import type en from '../en/terms.ts';

/** The English spellings are always looked for too, since Chinese text keeps many of them. */
const terms: Partial<typeof en> = {
  lap: '一圈|圈数',
  registry: '注册表',
  system_prompt: '系统提示词',
  context: '上下文(?:窗口)?',
  token: '(?<=(?:[省花耗占少多]|\\d ?个?) )token|token(?= (?:数|预算))',
  caching: '缓存',
  compaction: '压缩(?![过文包])',
  primitive: '原语',
  injection: '提示词?注入',
  gate: '关卡|权限关',
  mode: '(?:权限|plan )模式',
  rule: '(?:权限|allow |ask |deny )规则',
  layer: '(?:配置|设置)层级?',
  hook: '钩子',
  sub_agent: '子代理',
  least_privilege: '最小权限',
  skill: '技能',
  command: '斜杠命令',
};

export default terms;
