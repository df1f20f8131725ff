import type en from '../en/present.ts';

const present: typeof en = {
  notes: '讲稿',
  notesBlocked: '浏览器拦截了第二个窗口。请允许本站弹出窗口，再试一次。',
  noNote: '这一步没有讲稿。',
  onScreen: '屏幕上',
  fullScreen: '全屏',
  leave: '退出',
  coming: '再按一下就提问',
  held: '已提问，再按一下揭晓',
  revealed: '已揭晓',
  notesAlone: '正在等演示窗口。它需要在这个浏览器里开着。',
  programLesson:
    '这一课由学员自己写 Harness。这里先用 Loopscope 自带的 Harness 演示第一个任务，看看自己的程序要做到什么。',
  planDone: '这是最后一课。',
};

export default present;
