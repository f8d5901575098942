// A teacher's own lessons.

import { plural } from '../../../i18n/format.ts';
import { messages } from '../../../i18n/language.ts';

const en = {
  readyMade: 'Ready-made lessons',
  myLessons: 'My lessons',
  lesson: 'Lesson',
  madeHere: 'Made here',
  received: 'From a link or a file',
  pages: (count: number) => plural(count, 'page'),
  newLesson: 'New lesson',
  openFile: 'Open a file',
  deleteLesson: 'Delete this lesson',
  title: 'Title',
  untitled: 'My lesson',
  howToBegin:
    'Each page of a lesson is a scene (whatever is on screen) and your note about it. Go to the step, the proof or the program that you want to show, and add it here. Then do the same for the next page.',
  addScene: 'Add the scene on screen',
  noScene: 'Open a problem or a program first.',
  present: 'Present',
  share: 'Share or make slides',

  program: 'A program',
  versus: ' and ',
  proof: 'the proof',
  step: (step: string) => `step ${step}`,
  lastStep: 'the last step',
  showPage: 'Show this page',
  noteOf: (page: number) => `Note for page ${page}`,
  noteHint: 'What should the class notice here?',
  moveUp: (page: number) => `Move page ${page} up`,
  moveDown: (page: number) => `Move page ${page} down`,
  moved: (page: number) => `It is now page ${page}.`,
  replace: 'Replace scene',
  aboutReplace: 'Keep the note, and use the scene that is on screen now',
  replaced: (page: number) => `Page ${page} now has the scene on screen. The old page is under “Deleted”.`,
  deletePage: (page: number) => `Delete page ${page}`,
  pageDeleted: 'The page was deleted. You can bring it back under “Deleted”.',
  lessonDeleted: 'The lesson was deleted. You can bring it back under “Deleted”.',
  deleted: (count: number) => `Deleted (${count})`,
  wholeLesson: '(a whole lesson)',
  bringBack: 'Bring back',
  erase: 'Erase these permanently',
  reallyErase: (count: number) => `Erase ${plural(count, 'deleted item')} permanently? This cannot be undone.`,

  backToPages: 'Back to the pages',
  preparing: 'Making the link…',
  link: 'Link to the lesson',
  copyLink: 'Copy link',
  aboutLink: 'The link holds the whole lesson as it is now. After a change, send a new link.',
  longLink: (length: string) => `It has ${length} characters. If a chat program cuts it short, send the file instead.`,
  tooLargeForLink:
    'This lesson is too large for a link. Send it as a file, which opens when it is dropped on Floodline.',
  saveFile: 'Save as a file',
  carriesCode:
    'The lesson holds your programs, their inputs and any accepted code. A program runs only when the person who opens it presses Run.',
  slides: 'Slides',
  aboutSlides: 'Each page becomes a slide, with its note as text under the picture.',

  sceneFailed: 'This page’s scene could not be opened.',
  needsFullPage:
    'This page shows a program, which cannot be shown here. The single file, floodline.html, has no code screen: open the lesson in the full Floodline page.',
  damaged: 'This lesson is damaged or was cut short, so it was not opened. Ask for the whole link or file again.',
  newer: 'This lesson was made by a newer version of Floodline. Open it in the latest one.',
  tooManyPages: (most: number) => `A lesson can have at most ${most} pages.`,
  notALesson: 'That file was not saved by Floodline. A lesson’s file ends in .floodline.',
  scenesUnread: 'A page could not be read from this browser’s storage. Reload to try again.',
  notStored:
    'This browser’s storage is full or blocked, so a reload would lose this lesson or your changes to it. To keep it, save it as a file.',
  unreadable:
    'The lessons in this browser were saved by a newer version of Floodline, or are damaged. They are left as they are, so nothing new is saved here. To keep a lesson, save it as a file.',
};

export const ownText = messages(en, {
  readyMade: '준비된 수업',
  myLessons: '내 수업',
  lesson: '수업',
  madeHere: '여기서 만든 수업',
  received: '링크나 파일로 받은 수업',
  pages: (count) => `${count}쪽`,
  newLesson: '새 수업',
  openFile: '파일 열기',
  deleteLesson: '이 수업 삭제',
  title: '제목',
  untitled: '내 수업',
  howToBegin:
    '수업의 한 쪽은 장면(화면에 보이는 그대로) 하나와 그 설명으로 이루어집니다. 보여 주고 싶은 단계나 증명, 프로그램을 화면에 띄운 뒤 여기서 추가하세요. 다음 쪽도 같은 방법으로 만듭니다.',
  addScene: '지금 장면 추가',
  noScene: '먼저 문제나 프로그램을 여세요.',
  present: '발표하기',
  share: '공유·슬라이드 만들기',

  program: '프로그램',
  versus: ', ',
  proof: '증명',
  step: (step) => `${step}단계`,
  lastStep: '마지막 단계',
  showPage: '이 쪽의 장면 보기',
  noteOf: (page) => `${page}쪽의 설명`,
  noteHint: '학생들이 여기서 무엇을 봐야 하나요?',
  moveUp: (page) => `${page}쪽을 위로`,
  moveDown: (page) => `${page}쪽을 아래로`,
  moved: (page) => `${page}쪽으로 옮겼습니다.`,
  replace: '장면 바꾸기',
  aboutReplace: '설명은 그대로 두고, 지금 화면의 장면으로 바꿉니다',
  replaced: (page) => `${page}쪽을 지금 장면으로 바꿨습니다. 이전 쪽은 ‘삭제한 항목’에 있습니다.`,
  deletePage: (page) => `${page}쪽 삭제`,
  pageDeleted: '쪽을 삭제했습니다. ‘삭제한 항목’에서 되살릴 수 있습니다.',
  lessonDeleted: '수업을 삭제했습니다. ‘삭제한 항목’에서 되살릴 수 있습니다.',
  deleted: (count) => `삭제한 항목 (${count})`,
  wholeLesson: '(수업 전체)',
  bringBack: '되살리기',
  erase: '완전히 지우기',
  reallyErase: (count) => `삭제한 항목 ${count}개를 완전히 지울까요? 되돌릴 수 없습니다.`,

  backToPages: '쪽 목록으로',
  preparing: '링크를 만드는 중…',
  link: '수업 링크',
  copyLink: '링크 복사',
  aboutLink: '링크에는 지금의 수업 전체가 담깁니다. 수업을 고친 뒤에는 새 링크를 보내세요.',
  longLink: (length) => `길이는 ${length}자입니다. 메신저에서 잘리면 파일로 보내세요.`,
  tooLargeForLink:
    '수업이 너무 커서 링크에 담을 수 없습니다. 파일로 보내세요. 파일을 Floodline에 끌어다 놓으면 열립니다.',
  saveFile: '파일로 저장',
  carriesCode:
    '수업에 내 프로그램과 입력, 넣어 둔 정답 코드가 담깁니다. 프로그램은 받는 사람이 실행을 눌러야만 실행됩니다.',
  slides: '슬라이드',
  aboutSlides: '한 쪽이 슬라이드 한 장이 되고, 설명은 그림 아래에 글로 들어갑니다.',

  sceneFailed: '이 쪽에 담긴 장면을 열 수 없습니다.',
  needsFullPage:
    '이 쪽에는 프로그램이 담겨 있는데, 여기서는 볼 수 없습니다. 단일 파일(floodline.html)에는 코드 화면이 없으니 Floodline 전체 페이지에서 수업을 여세요.',
  damaged: '수업이 손상되었거나 중간에 잘려서 열지 않았습니다. 링크나 파일 전체를 다시 받아 주세요.',
  newer: '더 새로운 버전의 Floodline에서 만든 수업입니다. 최신 버전에서 열어 주세요.',
  tooManyPages: (most) => `수업 하나에는 ${most}쪽까지 넣을 수 있습니다.`,
  notALesson: 'Floodline에서 저장한 파일이 아닙니다. 수업 파일의 이름은 .floodline으로 끝납니다.',
  scenesUnread: '브라우저 저장 공간에서 읽지 못한 쪽이 있습니다. 새로 고쳐 다시 시도해 주세요.',
  notStored:
    '브라우저 저장 공간이 가득 찼거나 막혀 있어서, 새로 고치면 이 수업이나 고친 내용이 사라집니다. 간직하려면 파일로 저장하세요.',
  unreadable:
    '이 브라우저의 수업은 더 새로운 버전의 Floodline에서 저장했거나 손상되었습니다. 건드리지 않고 두므로 새 내용은 여기에 저장되지 않습니다. 수업을 간직하려면 파일로 저장하세요.',
});

export const titleOf = (lesson: { title: string } | undefined): string => lesson?.title.trim() || ownText().untitled;
