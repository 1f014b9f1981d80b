export { load } from '../../(site)/whiteboard/+page';
