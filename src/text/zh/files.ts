import type en from '../en/files.ts';

export default {
  problems: {
    empty: () => '里面没有可以读取的文件。',
    too_many: (limit) => `文件数超过了 ${limit} 个的上限，请换一个小一点的文件夹。`,
    too_large: (limit) => `总大小超过了 ${limit} MB 的上限，请换一个小一点的文件夹。`,
    bad_zip: (name) => `${name} 已损坏、已加密，或者不是 zip 文件。`,
    unreadable: (path) => `浏览器读不了 ${path}。`,
  },
  skipped: {
    ignored: '被 .gitignore 忽略',
    not_source: '由工具或系统生成',
    too_large: '太大',
    unsafe: '路径不安全或有冲突',
    link: '符号链接',
    secret: '可能含有密钥或密码',
  },
} satisfies typeof en;
