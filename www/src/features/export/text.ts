// The Share dialog, and what is written in exports.

import { amount, plural } from '../../i18n/format.ts';
import { messages } from '../../i18n/language.ts';

export const exportText = messages(
  {
    link: 'Link',
    copyLink: 'Copy link',
    linkOpens: 'It reopens exactly what is on screen.',
    carriesCode:
      'The link holds your code, which runs only when its reader presses Run. Close your code to leave it out.',
    embedLacksCode: 'An embed cannot run your code. Choose one of Floodline’s methods to embed.',
    longLink: (length: string) => `At ${length} characters, it may be too long for some chat programs.`,
    localFile:
      'This link points at a file on this computer, so it will not open elsewhere. Someone with their own copy of Floodline can paste it into that.',
    localServer:
      'This link points at a server on this computer, so it will not open elsewhere. Someone with their own copy of Floodline can paste it into that.',
    copyByHand: 'The browser would not let the page copy. The text is selected: copy it yourself.',
    preparing: 'Making the link…',
    tooLarge:
      'This grid is too large for a link. Save it as a file: opened in Floodline or dropped on it, the file brings back exactly what is on screen.',
    saveFile: 'Save as a file',

    otherForms: 'Other ways to share',
    tabs: { picture: 'Picture', animation: 'Animation', handout: 'Handout', embed: 'Embed' },
    preview: 'The picture that will be saved',
    savePng: 'Save PNG',
    saveGif: 'Save GIF',
    saveHandout: 'Save handout',
    from: 'From step',
    to: 'To step',
    onePicture: 'Stride between pictures',
    rate: 'Pictures a second',
    pictures: (count: number) => `${plural(count, 'picture')}, one a step.`,
    sampled: (most: number, count: string) => `${most} pictures, evenly spaced over these ${count} steps.`,
    atMost: (most: number) => `If that makes more than ${most} pictures, ${most} evenly spaced steps are taken.`,
    leaveBlank: 'Leave the numbers blank',
    addKey: 'Add an answer key',
    toPrint: 'Open the saved page to print it.',
    embedAbout: 'A compact, live view for a blog or a course page.',
    loop: 'Play in a loop',
    embedCode: 'HTML to embed',
    copyCode: 'Copy HTML',
    tooLargeToEmbed: 'An embed holds its grid in a link, and this one is too large. A generated grid of any size fits.',
    working: 'Progress',
    cancel: 'Cancel',
    cancelled: 'Cancelled. Nothing was saved.',
    failed: 'The browser could not make the file.',
    saved: (name: string, kilobytes: number) => `Saved ${name} (${amount(kilobytes)} KB).`,

    stepNumber: (step: string) => `Step ${step}`,
    name: 'Name',
    marks: 'Each picture shows the grid just after a step, with the current cell outlined in black.',
    corners: (meaning: string) => `In a cell’s corner: ${meaning}.`,
    fillIn: (meaning: string) => `Fill in each box (${meaning}).`,
    explain: 'On the lines, say what the step did, and why.',
    answerKey: 'Answer key',

    share: 'Share',
  },
  {
    link: '링크',
    copyLink: '링크 복사',
    linkOpens: '지금 화면이 그대로 열립니다.',
    carriesCode: '링크에 내 코드가 담깁니다. 받는 사람이 실행을 눌러야 실행됩니다. 코드를 빼려면 코드 창을 닫으세요.',
    embedLacksCode: '삽입한 화면에서는 내 코드를 실행할 수 없습니다. Floodline의 풀이를 고르세요.',
    longLink: (length) => `길이가 ${length}자여서 일부 메신저에서는 잘릴 수 있습니다.`,
    localFile:
      '이 링크는 이 컴퓨터에 있는 파일을 가리키므로 다른 곳에서는 열리지 않습니다. 받는 사람에게 Floodline이 있다면 그 화면에 붙여 넣어 열 수 있습니다.',
    localServer:
      '이 링크는 이 컴퓨터의 서버를 가리키므로 다른 곳에서는 열리지 않습니다. 받는 사람에게 Floodline이 있다면 그 화면에 붙여 넣어 열 수 있습니다.',
    copyByHand: '브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.',
    preparing: '링크를 만드는 중…',
    tooLarge:
      '격자가 너무 커서 링크에 담을 수 없습니다. 파일로 저장해 주세요. 그 파일을 Floodline에서 열거나 끌어다 놓으면 지금 화면이 그대로 열립니다.',
    saveFile: '파일로 저장',

    otherForms: '다른 공유 방법',
    tabs: { picture: '그림', animation: '애니메이션', handout: '학습지', embed: '퍼가기' },
    preview: '저장될 그림',
    savePng: 'PNG 저장',
    saveGif: 'GIF 저장',
    saveHandout: '학습지 저장',
    from: '시작 단계',
    to: '끝 단계',
    onePicture: '그림 사이의 간격',
    rate: '초당 그림 수',
    pictures: (count) => `단계마다 한 장씩, 모두 ${count}장입니다.`,
    sampled: (most, count) => `${count}단계 가운데 같은 간격으로 ${most}장을 뽑습니다.`,
    atMost: (most) => `${most}장이 넘으면 같은 간격으로 ${most}장만 뽑습니다.`,
    leaveBlank: '숫자를 빈칸으로',
    addKey: '정답지 붙이기',
    toPrint: '저장한 파일을 열어 인쇄하세요.',
    embedAbout: '블로그나 수업 페이지에 넣어 바로 돌려 볼 수 있는 작은 화면입니다.',
    loop: '구간 반복 재생',
    embedCode: '퍼갈 HTML',
    copyCode: 'HTML 복사',
    tooLargeToEmbed:
      '퍼가려면 격자가 링크에 담겨야 하는데 이 격자는 너무 큽니다. 생성한 격자는 크기와 상관없이 담깁니다.',
    working: '진행률',
    cancel: '취소',
    cancelled: '취소했습니다. 아무것도 저장하지 않았습니다.',
    failed: '브라우저가 파일을 만들지 못했습니다.',
    saved: (name, kilobytes) => `저장했습니다: ${name} (${amount(kilobytes)} KB)`,

    stepNumber: (step) => `${step}단계`,
    name: '이름',
    marks: '그림은 각 단계를 마친 직후의 격자이고, 검은 테두리가 현재 칸입니다.',
    corners: (meaning) => `칸 모서리의 숫자: ${meaning}.`,
    fillIn: (meaning) => `빈칸(${meaning})을 채우세요.`,
    explain: '밑줄에는 그 단계에서 무엇을 왜 했는지 쓰세요.',
    answerKey: '정답',

    share: '공유',
  },
);
