"""Wrong on purpose: one visited flag a cell lets an arrival that has spent the break
shut out one that still has it. It passes the official samples of 2206."""

from collections import deque

rows, columns = map(int, input().split())
walls = [input() for _ in range(rows)]
length = [[0] * columns for _ in range(rows)]
length[0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    row, column, broken = queue.popleft()
    for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
        if 0 <= r < rows and 0 <= c < columns and not length[r][c]:
            now_broken = broken + int(walls[r][c])
            if now_broken <= 1:
                length[r][c] = length[row][column] + 1
                queue.append((r, c, now_broken))
print(length[-1][-1] or -1)
