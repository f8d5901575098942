import { messages } from '../../../i18n/language.ts';

export const exampleText = messages(
  {
    caption: 'A maze program with a common mistake.',
    open: 'Open it and find the mistake',
    code: 'The example program, in Python',
    picture: 'The maze that the program has read, with the distances that it has written so far.',
    play: 'Play the program',
    pause: 'Pause the program',
  },
  {
    caption: '흔한 실수가 들어 있는 미로 프로그램.',
    open: '열어서 실수 찾아보기',
    code: 'Python으로 쓴 예제 프로그램',
    picture: '프로그램이 읽은 미로와, 지금까지 적은 거리.',
    play: '프로그램 재생',
    pause: '프로그램 일시 정지',
  },
);
