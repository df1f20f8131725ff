import type en from '../en/cost.ts';

export default {
  empty: '模型还没有回复。每转一圈，这里就多一根柱子。',
  chart: (lapsPerBar) =>
    lapsPerBar > 1 ? `每圈的 token · 每根柱子是 ${lapsPerBar} 圈的平均` : '每圈的 token',
  bar: (first, last, parts) => `第 ${first === last ? first : `${first} 到 ${last}`} 圈：${parts.join('，')}`,
  parts: { cached: '重发，命中缓存', resent: '重发', fresh: '新增', output: '输出' },
  lastLap: '最近一圈',
  soFar: '累计',
  price: '费用',
  wouldCost: '折合费用',
  counted: '用量由服务端统计；“重发”和“新增”各占多少，是在本地推算的。',
  partlyEstimated: '带 ~ 的是估算值。只有真实模型的回复才计费。',
  local: '在你自己电脑上运行的模型不计费。',
  estimated: '~ 均为估算，并未真的花钱。',
  pricedAs: '计价模型',
  withCache: '假设开启缓存',
  unpriced: (model) => `价格表里没有 ${model}，暂按最高价计算。可以在下表填入它的实际价格。`,
  table: (date, isEdited) => `${date} 的价格${isEdited ? '，含你的修改' : ''}（美元 / 百万 token）`,
  model: '模型',
  rates: { input: '输入', output: '输出', cacheRead: '读缓存', cacheWrite: '写缓存' },
  longPrompt: (tokens, factor) => `超过 ${tokens / 10_000} 万 token 时 ×${factor}`,
  newModel: '其他模型的 ID',
  add: '添加',
  reset: '撤销我的修改',
  notSaved: '浏览器没能保存这些价格，关闭标签页后就会失效。',
  checkPrices: '价格可能变动，请以服务商的账单为准。',
} satisfies typeof en;
