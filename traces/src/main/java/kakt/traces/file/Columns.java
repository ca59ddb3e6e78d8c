package kakt.traces.file;

import java.util.List;

/**
 * Where a row keeps its time, item and values.
 *
 * @param date the column of the day when it stands apart from the time of day, or {@link #ABSENT}
 * @param item {@link #ABSENT} if each column of values is an item, which its heading names
 * @param headings one for each cell that a row may fill
 */
record Columns(int date, int time, int item, List<Integer> values, List<String> headings) {
    static final int ABSENT = -1;
}
