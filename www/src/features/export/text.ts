// The Share dialog, and what is written in exports.

import { plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';
import type { Nouns } from '../../i18n/naming.ts';

export const exportText = messages(
  {
    link: 'Link',
    copyLink: 'Copy link',
    linkOpens: 'It reopens exactly what is on screen.',
    carriesCode:
      'The link holds your code and its input. The code runs only when the person who opens it presses Run. Close your code to leave it out.',
    embedLacksCode: 'An embedded view cannot run your code. Close your code to embed one of Floodline’s methods.',
    noRecord: 'There is nothing to draw until your code has run.',
    codeTooLongToScan: 'This program is too long for a QR code. Share its link instead.',
    longLink: (length: string) => `At ${length} characters, it may be too long for some chat programs.`,
    preparing: 'Making the link…',
    tooLarge: ({ input }: Nouns) =>
      `This ${input} is too large for a link. Save it as a file instead. Opening that file in Floodline brings back exactly what is on screen.`,
    saveFile: 'Save as a file',

    otherForms: 'Other ways to share',
    tabs: { picture: 'Picture', animation: 'Animation', slides: 'Slides', handout: 'Handout', embed: 'Embed' },
    preview: 'The picture that will be saved',
    partsToShow: 'Parts to show',
    parts: { question: 'Question', code: 'Code', panels: 'Data structures', legend: 'Legend', sentence: 'Explanation' },
    savePng: 'Save PNG',
    savePowerPoint: 'Save PowerPoint',
    printSlides: 'Print, or save as PDF',
    saveGif: 'Save GIF',
    saveHandout: 'Save handout',
    from: 'From step',
    to: 'To step',
    onePicture: 'Distance between pictures',
    rate: 'Pictures per second',
    pictures: (count: number) => `${plural(count, 'picture')}, one for each step.`,
    sampled: (most: number, count: string) => `${most} pictures, evenly spaced over these ${count} steps.`,
    atMost: (most: number) => `At most ${most} pictures are made. If there are more steps, they are spaced evenly.`,
    leaveBlank: 'Leave the pictures after the first blank, for students to fill in',
    saveKey: 'Save answer key',
    toPrint: 'Open the saved page to print it.',
    embedAbout: 'A small player to put in a blog or a course page.',
    loop: 'Play in a loop',
    embedCode: 'HTML to embed',
    copyCode: 'Copy HTML',
    tooLargeToEmbed: ({ input }: Nouns) =>
      `This ${input} is too large to embed. One that Floodline generates can be of any size.`,
    notWhileAsked: 'This would show steps that you have yet to predict. Finish or close the questions first.',
    working: 'Progress',
    cancel: 'Cancel',
    cancelled: 'Cancelled. Nothing was saved.',
    failed: 'The browser could not make the file.',

    pageFailed: (page: number) => `Page ${page} could not be opened, so no slides were made.`,
    noProgramPicture: '(This page’s program has not run here, so it has no picture.)',
    stepNumber: (step: string) => `Step ${step}`,
    endHidden: 'The method has ended. Its answer is hidden.',

    scanToOpen: 'Scan to open this step',
    tooLargeToScan: ({ input }: Nouns) =>
      `This ${input} is too large for a QR code. One that Floodline generates can be of any size.`,

    share: 'Share',
  },
  {
    link: '링크',
    copyLink: '링크 복사',
    linkOpens: '지금 화면이 그대로 열립니다.',
    carriesCode:
      '링크에 내 코드와 입력이 담깁니다. 받는 사람이 실행을 눌러야 실행됩니다. 코드를 빼려면 코드 창을 닫으세요.',
    embedLacksCode:
      '퍼간 화면에서는 내 코드를 실행할 수 없습니다. 코드 창을 닫으면 Floodline의 풀이를 퍼갈 수 있습니다.',
    noRecord: '코드를 실행해야 그릴 수 있습니다.',
    codeTooLongToScan: '프로그램이 너무 길어 QR 코드에 담을 수 없습니다. 링크를 공유하세요.',
    longLink: (length) => `길이가 ${length}자여서 일부 메신저에서는 잘릴 수 있습니다.`,
    preparing: '링크를 만드는 중…',
    tooLarge: ({ input }) =>
      `${input}가 너무 커서 링크에 담을 수 없습니다. 파일로 저장해 주세요. 그 파일을 Floodline에서 열거나 끌어다 놓으면 지금 화면이 그대로 열립니다.`,
    saveFile: '파일로 저장',

    otherForms: '다른 공유 방법',
    tabs: { picture: '그림', animation: '애니메이션', slides: '슬라이드', handout: '학습지', embed: '퍼가기' },
    preview: '저장될 그림',
    partsToShow: '넣을 부분',
    parts: { question: '문제', code: '코드', panels: '자료 구조', legend: '범례', sentence: '설명' },
    savePng: 'PNG 저장',
    savePowerPoint: 'PowerPoint 저장',
    printSlides: '인쇄 또는 PDF 저장',
    saveGif: 'GIF 저장',
    saveHandout: '학습지 저장',
    from: '시작 단계',
    to: '끝 단계',
    onePicture: '그림 사이의 간격',
    rate: '초당 그림 수',
    pictures: (count) => `단계마다 한 장씩, 모두 ${count}장입니다.`,
    sampled: (most, count) => `${count}단계 가운데 같은 간격으로 ${most}장을 뽑습니다.`,
    atMost: (most) => `${most}장이 넘으면 같은 간격으로 ${most}장만 뽑습니다.`,
    leaveBlank: '첫 그림만 보여 주고 나머지는 학생이 채우도록 비우기',
    saveKey: '정답지 저장',
    toPrint: '저장한 파일을 열어 인쇄하세요.',
    embedAbout: '블로그나 수업 페이지에 넣어 바로 돌려 볼 수 있는 작은 화면입니다.',
    loop: '구간 반복 재생',
    embedCode: '퍼갈 HTML',
    copyCode: 'HTML 복사',
    tooLargeToEmbed: ({ input }) =>
      `이 ${input}는 너무 커서 퍼갈 수 없습니다. Floodline이 생성한 ${input}는 크기와 상관없이 됩니다.`,
    notWhileAsked: '아직 예측하지 않은 단계가 드러납니다. 예측 질문을 끝내거나 닫은 뒤에 만드세요.',
    working: '진행률',
    cancel: '취소',
    cancelled: '취소했습니다. 아무것도 저장하지 않았습니다.',
    failed: '브라우저가 파일을 만들지 못했습니다.',

    pageFailed: (page) => `${page}쪽을 열 수 없어 슬라이드를 만들지 못했습니다.`,
    noProgramPicture: '(이 쪽의 프로그램은 여기서 실행되지 않아 그림이 없습니다.)',
    stepNumber: (step) => `${step}단계`,
    endHidden: '풀이가 끝났습니다. 답은 가려져 있습니다.',

    scanToOpen: '스캔하면 이 단계가 열립니다',
    tooLargeToScan: ({ input }) =>
      `${input}가 너무 커서 QR 코드에 담을 수 없습니다. Floodline이 생성한 ${input}는 크기와 상관없이 담깁니다.`,

    share: '공유',
  },
);
