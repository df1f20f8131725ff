import type en from '../en/challenge.ts';

const challenge: typeof en = {
  label: '动手试试',
  progress: (met, count) => `已完成 ${met}/${count}`,
  met: '已完成',
  notMet: '未完成',
  notYet: {
    command: (command) => `还不行：${command} 没有通过。`,
    call: (tool, wanted, found) =>
      `还不行：隐藏测试里的一次 ${tool} 调用应当${wanted.join('或')}，现在却会${found}。`,
    decisions: { allow: '不经询问直接执行', ask: '先询问', deny: '被拒绝', unavailable: '找不到这个工具' },
    tokens: (tokens) => `还不行：隐藏测试用了 ${tokens} 个 token。`,
    trial: (tools) =>
      `还不行：隐藏测试没有通过，${tools.length > 0 ? `模型在其中调用了 ${tools.join('、')}` : '其中没有调用任何工具'}。`,
  },
  start: '开始',
  startOver: '重来',
  controls: {
    files: '打开文件',
    tools: '查看工具',
    tokens: '查看 token',
    interrupt: '打断模型',
    restart: '重启 Harness',
  },
  hint: (number, count) => `提示 ${number}/${count}`,
  watchSolution: '看参考做法',
  solved: '完成！',
  solutionShown: '这次运行达成了全部目标。点“重来”自己试一遍。',
  par: (calls, par) => `已调用 ${calls} 次，标准是 ${par} 次。`,
};

export default challenge;
