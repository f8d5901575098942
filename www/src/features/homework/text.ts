// Homework, for teachers and for students.

import { plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';
import type { Nouns } from '../../i18n/naming.ts';

const en = {
  homework: 'Homework',
  numbered: (number: number) => `Homework ${number}`,
  tabs: { set: 'Set homework', mark: 'Mark hand-ins' },
  tasks: { predict: 'Predict the run', break: 'Break a wrong method' },
  task: 'Task',
  problem: 'Problem',
  method: 'Method',
  size: 'Size',
  vertices: (count: number) => `${count} vertices`,
  gridOf: (size: string) => `${size} grid`,
  graphOf: (size: string) => `graph of ${size}`,
  questions: 'Questions',
  link: 'Homework link',
  copyLink: 'Copy link',
  giveLink: (number: number, { input }: Nouns) =>
    `This is homework ${number}. Give everyone this one link: each name gets a ${input} of its own.`,
  tryIt: 'Try it',
  infeasible: {
    predict: ({ input }: Nouns) =>
      `Too few ${input}s of this size have that many questions. Choose a larger size, or fewer questions.`,
    break: ({ input }: Nouns) =>
      `At this size, the method is either always right or almost always wrong on the ${input}s tried. Choose another size.`,
  },
  practiceForTeacher:
    'This is practice, not an exam. A student can compute the answers, in Floodline too, and can start again or type any name.',

  howToMark:
    'Drop the students’ files on this page, or paste the lines of text that they sent. Floodline works out each score from the answers, and nothing leaves this computer.',
  chooseFiles: 'Choose files',
  saveCsv: 'Save CSV',
  clear: 'Clear',
  notMarked: 'Not marked',
  pastedLine: 'A pasted line',
  causes: {
    damaged: 'It is cut short or altered. Ask for it again.',
    newer: 'It is from a newer Floodline than this one.',
    other: 'This is not a hand-in. Ask for the file exactly as Floodline saved it.',
    archive: 'Unzip it, and drop the files that are in it.',
    unreadable: 'It could not be read. If it is a folder, drop the files that are in it.',
  },
  several: (count: number) =>
    `These hand-ins belong to ${count} different homeworks. One is shown and saved at a time.`,
  classScore: (students: number, mean: string, most: number) =>
    `${plural(students, 'student')}, with a mean of ${mean} out of ${most}.`,
  duplicates: (names: string) => `Duplicates: ${names}.`,
  mostMissed: 'Most missed',
  missedOf: (missed: number, asked: number) => `${missed} of ${asked} missed`,
  showOne: 'Show one',
  openTheirs: ({ input }: Nouns) => `Open this student’s ${input}`,
  name: 'Name',
  score: 'Score',
  outOf: 'Out of',
  note: 'Note',
  file: 'File',
  question: (number: number) => `Question ${number}`,
  unanswered: (count: number) => `${plural(count, 'question')} not answered.`,
  copies: (count: number) => `The same work was handed in ${count} times.`,
  versions: (count: number) => `One of ${count} different hand-ins with this name.`,
  notCounted: 'Left out of the mean.',
  sameGridAs: (names: string, more: number, { input }: Nouns) =>
    `The same ${input} as ${names}${more > 0 ? ` and ${more} more` : ''}.`,

  badLink: {
    damaged: 'This homework link is cut short or altered. Ask for it again.',
    newer: 'This homework is from a newer Floodline than this one.',
  },
  toPredict: (count: number, { input }: Nouns) =>
    `You get a ${input} of your own. The run pauses for ${plural(count, 'question')}, and your first answer to each counts.`,
  toBreak: (method: string, size: string, { input }: Nouns) =>
    `“${method}” has a mistake in it. You get your own ${size}, on which it happens to be right. Change the ${input} until its answer is wrong.`,
  yourName: 'Your name or student number',
  start: 'Start',
  noName: 'Type your name or number first.',
  noGrid: ({ input }: Nouns) =>
    `No suitable ${input} was found for this name. Add your student number to it, or tell your teacher.`,
  practiceForStudent:
    'This is practice, not an exam. Your progress stays in this browser, and nothing is sent until you hand it in yourself.',
  notKept: 'This browser cannot keep your progress. Hand in before you reload or close the page.',
  wentOn: 'You continued this homework in another tab, so this tab now shows that work.',
  changeName: 'Change the name',
  answered: (count: number, all: number) => `${count} of ${all} answered`,
  goal: (method: string, size: string) => `Make “${method}” go wrong on a ${size}.`,
  stillRight: 'It is still right on this one.',
  otherGrid: 'What is open now is not part of the homework.',
  broken: (given: string, right: string) => `You broke it: it says ${given}, and the answer is ${right}.`,
  backToIt: 'Back to my homework',
  edit: ({ input }: Nouns) => `Change the ${input}`,
  putAway: 'Put the homework away',
  finished: (right: number, asked: number) => `You predicted **${right} of ${asked}**. Now hand it in.`,
  handIn: 'Hand in',
  scoreIs: (right: number, all: number) => `${right} of ${all} right.`,
  breaks: ({ input }: Nouns) => `Your ${input} breaks the method.`,
  doesNotBreak: ({ input }: Nouns) => `Your ${input} does not break the method yet.`,
  howToHandIn: 'Send your teacher either the file or the line of text. Floodline sends nothing.',
  saveFile: 'Save the file',
  line: 'The line to hand in',
  copyLine: 'Copy the line',
};

export const homeworkText = messages(en, {
  homework: '과제',
  numbered: (number) => `과제 ${number}`,
  tabs: { set: '과제 내기', mark: '채점하기' },
  tasks: { predict: '진행 예측하기', break: '틀린 풀이의 반례 만들기' },
  task: '할 일',
  problem: '문제',
  method: '풀이',
  size: '크기',
  vertices: (count) => `정점 ${count}개`,
  gridOf: (size) => `${size} 격자`,
  graphOf: (size) => `${size}짜리 그래프`,
  questions: '문항 수',
  link: '과제 링크',
  copyLink: '링크 복사',
  giveLink: (number, { input }) =>
    `과제 번호는 ${number}입니다. 모두에게 이 링크 하나만 주세요. 이름마다 다른 ${input}가 나옵니다.`,
  tryIt: '직접 해 보기',
  infeasible: {
    predict: ({ input }) =>
      `이 크기에서는 문항이 그만큼 나오는 ${input}가 드뭅니다. 크기를 키우거나 문항 수를 줄이세요.`,
    break: ({ input }) =>
      `이 크기에서는 반례를 찾지 못했거나, 풀이가 맞는 ${input}가 너무 드뭅니다. 다른 크기를 고르세요.`,
  },
  practiceForTeacher:
    '시험이 아니라 연습용입니다. 학생은 Floodline으로도 답을 구할 수 있고, 처음부터 다시 하거나 아무 이름이나 쓸 수 있습니다.',

  howToMark:
    '학생들의 파일을 이 화면에 끌어다 놓거나 제출 문자열을 붙여 넣으세요. 적어 낸 답으로 다시 채점하며, 이 컴퓨터 밖으로 나가지 않습니다.',
  chooseFiles: '파일 고르기',
  saveCsv: 'CSV 저장',
  clear: '비우기',
  notMarked: '채점하지 못한 것',
  pastedLine: '붙여 넣은 문자열',
  causes: {
    damaged: '잘렸거나 바뀌었습니다. 다시 받아 주세요.',
    newer: '더 새로운 Floodline에서 만든 것입니다.',
    other: '제출 내용이 없습니다. Floodline이 저장한 파일 그대로여야 합니다.',
    archive: '압축을 풀고 안의 파일들을 끌어다 놓으세요.',
    unreadable: '읽을 수 없습니다. 폴더라면 안의 파일들을 끌어다 놓으세요.',
  },
  several: (count) => `서로 다른 과제 ${count}개의 제출물이 섞여 있습니다. 한 번에 하나씩 보여 주고 저장합니다.`,
  classScore: (students, mean, most) => `학생 ${students}명, 평균은 ${most}점 만점에 ${mean}점입니다.`,
  duplicates: (names) => `중복: ${names}.`,
  mostMissed: '많이 틀린 문항',
  missedOf: (missed, asked) => `${asked}번 중 ${missed}번 틀림`,
  showOne: '하나 보기',
  openTheirs: ({ input }) => `이 학생의 ${input} 열기`,
  name: '이름',
  score: '점수',
  outOf: '만점',
  note: '비고',
  file: '파일',
  question: (number) => `${number}번`,
  unanswered: (count) => `${count}문항은 답하지 않았습니다.`,
  copies: (count) => `같은 내용을 ${count}번 냈습니다.`,
  versions: (count) => `이 이름으로 낸 서로 다른 ${count}건 중 하나입니다.`,
  notCounted: '평균에서는 뺐습니다.',
  sameGridAs: (names, more, { input }) => `같은 ${input}를 낸 학생: ${names}${more > 0 ? ` 외 ${more}명` : ''}.`,

  badLink: {
    damaged: '과제 링크가 잘렸거나 바뀌었습니다. 다시 받아 주세요.',
    newer: '더 새로운 Floodline에서 만든 과제입니다.',
  },
  toPredict: (count, { input }) =>
    `나만의 ${input}가 주어집니다. 진행 중에 ${count}번 멈춰 묻고, 문항마다 처음 낸 답으로 채점합니다.`,
  toBreak: (method, size, { input }) =>
    `“${method}” 풀이에는 실수가 있습니다. 이 풀이가 우연히 맞는 나만의 ${size}가 주어집니다. 답이 틀릴 때까지 ${input}를 고치세요.`,
  yourName: '이름 또는 학번',
  start: '시작',
  noName: '먼저 이름이나 학번을 적으세요.',
  noGrid: ({ input }) => `이 이름에 알맞은 ${input}를 찾지 못했습니다. 학번을 덧붙이거나 선생님께 알려 주세요.`,
  practiceForStudent:
    '시험이 아니라 연습입니다. 진행 상황은 이 브라우저에 남고, 직접 제출하기 전에는 아무것도 전송되지 않습니다.',
  notKept: '이 브라우저는 진행 상황을 저장하지 못합니다. 새로 고치거나 닫기 전에 제출하세요.',
  wentOn: '다른 탭에서 이 과제를 더 진행했으므로 이 탭에도 그 내용을 불러왔습니다.',
  changeName: '이름 바꾸기',
  answered: (count, all) => `${all}문항 중 ${count}문항 완료`,
  goal: (method, size) => `“${method}” 풀이가 틀리는 ${size}를 만드세요.`,
  stillRight: '지금은 아직 맞는 답이 나옵니다.',
  otherGrid: '지금 열린 것은 과제로 치지 않습니다.',
  broken: (given, right) => `반례입니다. 이 풀이의 답은 ${given}, 정답은 ${right}입니다.`,
  backToIt: '내 과제로 돌아가기',
  edit: ({ input }) => `${input} 고치기`,
  putAway: '과제 닫기',
  finished: (right, asked) => `**${asked}문제 중 ${right}문제**를 맞혔습니다. 이제 제출하세요.`,
  handIn: '제출하기',
  scoreIs: (right, all) => `${all}문항 중 ${right}문항을 맞혔습니다.`,
  breaks: ({ input }) => `이 ${input}는 반례입니다.`,
  doesNotBreak: ({ input }) => `이 ${input}는 아직 반례가 아닙니다.`,
  howToHandIn: '파일이나 문자열을 선생님께 보내세요. Floodline은 아무것도 전송하지 않습니다.',
  saveFile: '파일 저장',
  line: '제출 문자열',
  copyLine: '문자열 복사',
});
