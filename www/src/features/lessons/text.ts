// The frame round lessons. Each lesson holds its own text.
import { messages } from '../../i18n/language.ts';

const en = {
  lessons: 'Lessons',
  aboutLessons: 'Each takes about five minutes. What you had open comes back when you leave.',
  backToOwn: 'Back to my grid',
  back: 'Back',
  next: 'Next',
  nextLesson: 'Next lesson',
  resetScene: 'Reset the view',
  otherScene: 'The picture is no longer the one that this question is about.',
  backToQuestion: 'Back to the question',
  stillPicture: 'This is a still picture. Step or play to see the method at work.',
};

export const lessonText = messages(en, {
  lessons: '수업',
  aboutLessons: '하나에 5분쯤 걸립니다. 수업을 닫으면 보던 화면으로 돌아옵니다.',
  backToOwn: '내 격자로 돌아가기',
  back: '이전',
  next: '다음',
  nextLesson: '다음 수업',
  resetScene: '원래 장면으로',
  otherScene: '지금 화면은 이 질문의 장면이 아닙니다.',
  backToQuestion: '질문의 장면으로 돌아가 답하기',
  stillPicture: '정지 화면입니다. 단계를 넘기거나 재생하면 풀이 과정이 나옵니다.',
});
