import type { Missing } from '../../transcripts/run/continue.ts';
import type en from '../en/replay-page.ts';
import { firstFew } from '../lists.ts';

function missing(it: Missing): string {
  switch (it.code) {
    case 'own_harness':
      return '沙盒用的是自己的系统提示词和工具，文件也只有日志里完整出现过的那些。';
    case 'partial_files':
      return `日志里只有片段，没有带上：${firstFew(it.paths)}`;
    case 'outside_files':
      return `不在项目里，没有带上：${firstFew(it.paths)}`;
    case 'stale_files':
      return `这些文件在日志里出现之后，可能被命令或回退改动过：${firstFew(it.paths)}`;
    case 'unavailable_tools':
      return `沙盒里没有这些工具：${firstFew(it.names)}`;
    case 'moved':
      return `项目从 ${it.from} 移到了 ${it.to}。`;
    case 'results':
      return `有 ${it.count} 个调用缺少结果，用错误信息代替。`;
    case 'prompts':
      return `缺少 ${it.count} 条提示词，用一句说明代替。`;
    case 'orphan_results':
      return `略去了 ${it.count} 个找不到调用的结果。`;
    case 'thinking':
      return `略去了 ${it.count} 个 thinking 块。`;
    case 'images':
      return `略去了 ${it.count} 张图片。`;
    case 'server_tools':
      return `略去了 ${it.count} 个服务端工具的块。`;
  }
}

const page: typeof en = {
  heading: '回放一次真实的运行',
  lead: '打开 Claude Code、Codex、Gemini CLI 或你自己的代理留下的日志，一步一步看，每一步都有讲解。日志只在这个浏览器里读取：不会上传，里面的内容也不会被执行。',
  drop: '把日志或它的文件夹拖到这里',
  chooseFiles: '选择文件',
  chooseFolder: '选择文件夹',
  limit: (megabytes) => `也可以直接粘贴内容。最大 ${megabytes} MB。`,
  paste: '粘贴会话记录',
  pasted: '粘贴的内容',
  playPasted: '回放这段内容',
  noLog: '手边没有日志？',
  sample: '看看示例',
  sampleNote: '示例是编写出来的，token 数也是。它不是哪个代理真正跑出来的。',
  where: '日志在哪里',
  places: {
    headless: 'Claude Code 无界面模式',
    own: '你自己的代码',
    ownFormats: 'Anthropic 的请求和事件流、OpenAI 的 chat 消息、ATIF，或从 Loopscope 保存的运行',
    terminal: '从终端打开',
  },
  whereHint:
    '在 Windows 上，~ 就是 %USERPROFILE%。在 macOS 的文件对话框里，按 ⌘⇧. 可以显示隐藏的文件夹。想看到子代理，请把会话文件和同名的文件夹一起打开。',
  reading: (name) => `正在读取 ${name}`,
  progress: (read, total) => `${(read / 1e6).toFixed(1)} / ${(total / 1e6).toFixed(1)} MB`,
  cancel: '取消',
  notServed: '给出这个地址的“loopscope open”命令已经退出。请重新运行它，或者在这里选择文件。',
  openAnother: '打开…',
  backTo: (name) => `回到 ${name}`,
  export: '导出',
  continue: {
    title: '从这里继续',
    lead: '用到这一步为止的历史和已知的文件打开沙盒。日志里的操作不会重新执行。不同之处：',
    working: '正在整理文件和历史…',
    open: '打开沙盒',
    runTitle: (name, seq) => `${name}（从第 ${seq} 步起）`,
    missing,
  },
  exporting: {
    title: '导出播放器',
    lead: '一个 HTML 文件，在任何浏览器里都能离线播放。被脱敏的内容和范围之外的步骤不会写进文件。',
    range: '步骤范围',
    from: '起始步',
    to: '结束步',
    notes: '给步骤加批注',
    noteStep: '哪一步',
    noteText: '批注',
    removeNote: (seq) => `删除第 ${seq} 步的批注`,
    outOfRange: '不在范围内',
    redaction: '脱敏',
    redact: '隐去密钥、密码、邮箱地址和主目录里的用户名',
    keepImages: '保留图片（规则无法检查图片）',
    patterns: '另外隐去匹配这些正则表达式的内容，每行一个',
    notRedacted: '脱敏已关闭。拿到文件的人能看到这些步骤里的全部内容。',
    preview: '将被隐去的内容',
    checking: '正在查找敏感信息…',
    found: (count, found) =>
      `${found > 0 ? `将隐去 ${count} 个值` : '没有发现需要隐去的内容'}。规则难免有遗漏，比如写在句子里的密码。`,
    imagesLeftOut: (count) => `将略去 ${count} 张图片。`,
    value: '原值',
    becomes: '替换为',
    times: '次数',
    stays: '保持原样',
    stillStands: (count) => `另有 ${count} 处被当作普通文字，仍会保留。要一并隐去，请把它加到上面。`,
    more: (count) => `还有 ${count} 个`,
    save: '保存 HTML 文件',
    saving: '正在生成…',
    saved: (name) => `已保存为 ${name}。`,
    noTemplate: '播放器加载失败。请检查网络后重试。',
  },
};

export default page;
