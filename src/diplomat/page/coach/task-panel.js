/** Until coach.js calls installCourse itself. */

export { installCourse as createTaskPanel } from "./course/course.js";
