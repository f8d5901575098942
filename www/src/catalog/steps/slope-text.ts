// Sentences about routes that always fall, or always rise.

import { plural } from '../../i18n/format.ts';
import { eul, eun, iga, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import type { Move, SlopeWords } from '../entry.ts';

const en = {
  again: (times: number) => `It is worked out from scratch again: **${times}** times so far.`,
  atGoal: (cell: string) => `${cell} is the goal: that is **1** route.`,
  notLower: ({ from, to, a, b }: Move) => `${to} is not lower than ${from} (${b} ≥ ${a}), so no route steps there.`,
  notHigher: ({ from, to, a, b }: Move) => `${to} is not higher than ${from} (${a} ≥ ${b}), so no climb steps there.`,
  begin: (cell: string) => `There is **1** way to be at ${cell}: start there. It joins the queue.`,
  takeOldest: (cell: string, _height: string, count: string) =>
    `${cell} has waited longest, so it goes next with its count of **${count}**, even if more routes are still to come.`,
  passLate: 'But that cell has already passed its count on, so these routes are lost.',
  passLateToGoal: 'G has left the queue already, but its count is read at the end, so nothing is lost here.',
};

export const slopeText = messages(en, {
  again: (times) => `이 칸을 처음부터 계산하는 것이 벌써 **${times}**번째입니다.`,
  atGoal: (cell) => `${eun(cell)} 도착점이므로 경로 **1**개입니다.`,
  notLower: ({ from, to, a, b }) => `${eun(to)} ${from}보다 낮지 않으므로(${b} ≥ ${a}) 갈 수 없습니다.`,
  notHigher: ({ from, to, a, b }) => `${eun(to)} ${from}보다 높지 않으므로(${a} ≥ ${b}) 갈 수 없습니다.`,
  begin: (cell) => `${cell}에 있는 방법은 거기서 출발하는 **1**가지입니다. 큐에 넣습니다.`,
  takeOldest: (cell, _height, count) =>
    `가장 오래 기다린 ${eul(cell)} 꺼냅니다. 경로 수 ${iga(`**${count}**`)} 완성된 값인지는 따지지 않습니다.`,
  passLate: '하지만 그 칸은 이미 값을 넘긴 뒤여서, 이 경로는 더 전달되지 않습니다.',
  passLateToGoal: 'G는 이미 큐에서 나왔지만, 답은 마지막에 G에서 읽으므로 이 경로도 답에 들어갑니다.',
});

export const downhillText = messages<SlopeWords>(
  {
    firstCall: (cell) => `How many routes lead from ${cell} to G? Ask each lower neighbour, and add up.`,
    call: ({ from, to, a, b }) => `${to} is lower than ${from} (${b} < ${a}), so count the routes from there.`,
    recalled: (cell, count) =>
      `The memo already has **${plural(count, 'route')}** for ${cell}, so there is no need to search again.`,
    counted: (cell, count) =>
      count === '0'
        ? `No way down from ${cell} reaches G: a dead end, with **0** routes.`
        : `Every neighbour of ${cell} has been tried: **${plural(count, 'route')}** from it.`,
    callerHas: (cell, total) => `The sum at ${cell} is now ${total}.`,
    take: (cell, height, count) =>
      `At height ${height}, ${cell} is the highest cell waiting, so nothing more can reach it: its count of **${count}** is complete.`,
    pass: (from, to, count, total) =>
      `${from} passes its ${plural(count, 'route')} down to ${to}, which now has **${total}**.`,
    askReturn: (from, cell) => `${from} now returns its count to ${cell}. What will the sum at ${cell} be then?`,
    askPass: (from, cell) => `${from} now passes its routes down to ${cell}. How many will ${cell} have then?`,
  },
  {
    firstCall: (cell) => `${cell}에서 G까지 가는 경로는 몇 개일까요? 더 낮은 이웃마다 물어보고 더합니다.`,
    call: ({ from, to, a, b }) => `${iga(to)} ${from}보다 낮으므로(${b} < ${a}) 거기서부터의 경로 수를 묻습니다.`,
    recalled: (cell, count) => `${cell}의 경로 수 ${eul(`**${count}**`)} 기억하고 있으므로 더 내려갈 필요가 없습니다.`,
    counted: (cell, count) =>
      count === '0'
        ? `${cell}에서는 G로 내려갈 수 없습니다. 막다른 길이므로 **0**개입니다.`
        : `${cell}의 이웃을 모두 보았습니다. 경로는 **${count}**개입니다.`,
    callerHas: (cell, total) => `${cell}의 합은 이제 ${total}입니다.`,
    take: (cell, height, count) =>
      `높이 ${height}인 ${iga(cell)} 큐에서 가장 높으므로 더 들어올 경로가 없습니다. 경로 수 ${iga(`**${count}**`)} 확정됩니다.`,
    pass: (from, to, count, total) => `${from}의 경로 ${count}개를 ${to}에 넘겨 이제 **${total}**개가 됩니다.`,
    askReturn: (from, cell) => `이제 ${iga(from)} 경로 수를 ${cell}에 돌려줍니다. ${cell}의 합은 얼마가 될까요?`,
    askPass: (from, cell) => `이제 ${from}의 경로 수를 ${cell}에 넘깁니다. ${cell}의 경로는 몇 개가 될까요?`,
  },
);

export const allClimbsText = messages<SlopeWords>(
  {
    firstCall: (cell) => `How many climbs begin at ${cell}? One stops there, and the rest go on to a higher neighbour.`,
    call: ({ from, to, a, b }) => `${to} is higher than ${from} (${a} < ${b}), so ask how many climbs begin there.`,
    recalled: (cell, count) =>
      `The memo already has **${plural(count, 'climb')}** for ${cell}, so there is no need to search again.`,
    counted: (cell, count) => `Every neighbour of ${cell} has been tried: **${plural(count, 'climb')}** from it.`,
    callerHas: (cell, total) => `The sum at ${cell} is now ${total}.`,
    soFar: (total) => `That makes ${total} in all so far.`,
    take: (cell, height, count) =>
      `At height ${height}, ${cell} is the lowest cell left, so nothing more can reach it. The total gains the **${plural(count, 'climb')}** ending there.`,
    pass: (from, to, count, total) =>
      `${from} passes its ${plural(count, 'climb')} up to ${to}, which now has **${total}**.`,
    askReturn: (from, cell) => `${from} now returns its count to ${cell}. What will the sum at ${cell} be then?`,
    askPass: (from, cell) => `${from} now passes its climbs up to ${cell}. How many will ${cell} have then?`,
  },
  {
    firstCall: (cell) =>
      `${cell}에서 시작하는 오르막은 몇 개일까요? 하나는 거기서 멈추고, 나머지는 더 높은 이웃으로 이어집니다.`,
    call: ({ from, to, a, b }) =>
      `${iga(to)} ${from}보다 높으므로(${a} < ${b}) 거기서 시작하는 오르막의 수를 묻습니다.`,
    recalled: (cell, count) =>
      `${cell}의 오르막 수 ${eul(`**${count}**`)} 기억하고 있으므로 더 올라갈 필요가 없습니다.`,
    counted: (cell, count) => `${cell}의 이웃을 모두 보았습니다. 여기서 시작하는 오르막은 **${count}**개입니다.`,
    callerHas: (cell, total) => `${cell}의 합은 이제 ${total}입니다.`,
    soFar: (total) => `지금까지 모두 ${total}개입니다.`,
    take: (cell, height, count) =>
      `높이 ${height}인 ${iga(cell)} 남은 칸 중 가장 낮으므로 더 들어올 경로가 없습니다. 여기서 끝나는 오르막 **${count}**개를 합계에 더합니다.`,
    pass: (from, to, count, total) => `${from}의 오르막 ${count}개를 ${to}에 넘겨 이제 **${total}**개가 됩니다.`,
    askReturn: (from, cell) => `이제 ${iga(from)} 오르막 수를 ${cell}에 돌려줍니다. ${cell}의 합은 얼마가 될까요?`,
    askPass: (from, cell) => `이제 ${from}의 오르막 수를 ${cell}에 넘깁니다. ${cell}의 오르막은 몇 개가 될까요?`,
  },
);

export const longestClimbText = messages<SlopeWords>(
  {
    firstCall: (cell) =>
      `How long is the longest climb from ${cell}? It is one cell longer than the longest from a higher neighbour.`,
    call: ({ from, to, a, b }) =>
      `${to} is higher than ${from} (${a} < ${b}), so ask for the longest climb from there.`,
    recalled: (cell, count) =>
      `The memo already has a climb of **${plural(count, 'cell')}** for ${cell}, so there is no need to search again.`,
    counted: (cell, count) =>
      `Every neighbour of ${cell} has been tried: its longest climb has **${plural(count, 'cell')}**.`,
    callerHas: (cell, total) => `A climb from ${cell} this way is one cell longer, so its best so far is ${total}.`,
    soFar: (total) => `The longest length so far is ${total}.`,
    take: (cell, height, count) =>
      `At height ${height}, ${cell} is the lowest cell left, so nothing more can reach it: the longest climb ending there has **${plural(count, 'cell')}**.`,
    pass: (from, to, count, total, isKept) =>
      isKept
        ? `Adding one cell to the ${count} of ${from} does not beat the **${total}** that ${to} has, so nothing changes.`
        : `The climb to ${from} goes on to ${to}, and is the longest to get there yet: ${count} + 1 = **${total}**.`,
    askReturn: (from, cell) => `${from} now returns its length to ${cell}. What will the best at ${cell} be then?`,
    askPass: (from, cell) =>
      `The climb to ${from} now tries going on to ${cell}. What will the best at ${cell} be then?`,
  },
  {
    firstCall: (cell) =>
      `${cell}에서 시작하는 가장 긴 오르막은 몇 칸일까요? 그 칸에, 더 높은 이웃의 가장 긴 오르막을 이은 것입니다.`,
    call: ({ from, to, a, b }) =>
      `${iga(to)} ${from}보다 높으므로(${a} < ${b}) 거기서 시작하는 가장 긴 오르막을 묻습니다.`,
    recalled: (cell, count) => `${cell}의 길이 ${eul(`**${count}**`)} 기억하고 있으므로 더 올라갈 필요가 없습니다.`,
    counted: (cell, count) =>
      `${cell}의 이웃을 모두 보았습니다. 여기서 시작하는 가장 긴 오르막은 **${count}**칸입니다.`,
    callerHas: (cell, total) =>
      `${cell}에서 이쪽으로 오르면 한 칸 더 길므로, 그 칸의 최댓값은 지금까지 ${total}입니다.`,
    soFar: (total) => `지금까지 가장 긴 오르막은 ${total}칸입니다.`,
    take: (cell, height, count) =>
      `높이 ${height}인 ${iga(cell)} 남은 칸 중 가장 낮으므로 더 들어올 경로가 없습니다. 여기서 끝나는 가장 긴 오르막은 **${count}**칸입니다.`,
    pass: (from, to, count, total, isKept) =>
      isKept
        ? `${from}의 ${count}칸에 한 칸을 더해도 ${to}의 **${total}**칸보다 길지 않으므로 그대로 둡니다.`
        : `${from}까지의 오르막을 ${ro(to)} 이으면 지금까지 중 가장 깁니다. ${count} + 1 = **${total}**입니다.`,
    askReturn: (from, cell) => `이제 ${iga(from)} 길이를 ${cell}에 돌려줍니다. ${cell}의 최댓값은 얼마가 될까요?`,
    askPass: (from, cell) => `이제 ${from}까지의 오르막을 ${ro(cell)} 이어 봅니다. ${cell}의 최댓값은 얼마가 될까요?`,
  },
);
