import type en from '../en/live.ts';

export default {
  title: '交给真实模型来跑',
  provider: '服务商',
  presets: {
    anthropic: { name: 'Anthropic', hint: () => '密钥可在 Claude Console 创建，费用记在你的账户上。' },
    ollama: {
      name: 'Ollama',
      hint: (origin) =>
        `在你自己的电脑上运行，不需要密钥。请选支持工具调用的模型。如果它拒绝本页的请求，启动时加上 \`OLLAMA_ORIGINS=${origin}\`。`,
    },
    deepseek: {
      name: 'DeepSeek',
      hint: () =>
        '使用 DeepSeek 的 Anthropic 兼容接口和 DeepSeek 的密钥。它会忽略 `is_error`，模型只能从结果的文字里得知调用失败。',
    },
    other: { name: '其他', hint: () => '任何兼容 Messages API、并允许网页跨域访问（CORS）的服务都可以。' },
  },
  baseUrl: '接口地址（Base URL）',
  badUrl: '请输入以 http:// 或 https:// 开头的地址，不要带密码或查询参数。',
  key: 'API 密钥',
  optionalKey: 'API 密钥（不需要则留空）',
  badKey: '密钥里混进了空格或其他不该有的字符，请重新粘贴。',
  keepKey: '在这个浏览器里保存密钥',
  forgetKey: '清除密钥',
  keyInMemory: '密钥只发往这个地址，关闭或刷新页面后即消失。',
  keyStored: '密钥以明文保存，请不要在公用电脑上勾选。',
  keyDropped: '接口地址变了，密钥已清空。',
  storageRefused: '浏览器没能保存密钥，但在这个标签页里仍然可以使用。',
  model: '模型',
  listModels: '获取模型列表',
  loading: '正在获取…',
  offered: (count) => `从服务端的 ${count} 个模型中选择`,
  keyRefused: '服务端不接受这个密钥。',
  unreachable: '连不上这个地址。',
  noList: '服务端没有提供模型列表，可以直接输入模型 ID。',
  maxLaps: '每条提示词最多转几圈',
  maxUsd: '单次运行上限（美元）',
  unpriced: '价格表里还没有这个模型，花费暂按最高价计算。可以在“费用”页填入价格。',
  isFree: '它是免费的',
  whatIsSent: (host = '这个地址') =>
    `模型读到的一切都会发送到 **${host}**：你的提示词、它打开的文件，以及命令的输出。工具仍然在你的浏览器里运行。`,
  unencrypted: '这个地址没有加密，同一网络里的其他人可能看到这些内容和你的密钥。',
  use: '使用这个模型',
} satisfies typeof en;
