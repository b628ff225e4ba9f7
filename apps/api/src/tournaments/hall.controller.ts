import { hallSchema, type Hall } from '@istaka/contracts';
import { Controller, Get } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { AddressInfo, Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Route } from '../platform/index.js';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export function hallOf(
  { address, port }: AddressInfo,
  interfaces: ReturnType<typeof networkInterfaces>,
): Hall {
  if (/^((::ffff:)?127\.|::1$)/.test(address)) return { loopbackOnly: true, addresses: [] };
  const outward = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4');
  const hosts = EVERY_INTERFACE.includes(address) ? outward.map((each) => each.address) : [address];
  const addresses = hosts.map(
    (host) => `http://${host.includes(':') ? `[${host}]` : host}:${String(port)}`,
  );
  return { loopbackOnly: false, addresses };
}

@Controller('hall')
export class HallController {
  constructor(private readonly host: HttpAdapterHost) {}

  @Get()
  @Route('Where phones in the hall reach this server', { access: 'account', answer: hallSchema })
  hall(): Hall {
    const server: Server = this.host.httpAdapter.getHttpServer();
    return hallOf(server.address() as AddressInfo, networkInterfaces());
  }
}
